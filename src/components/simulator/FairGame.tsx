import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import * as v from 'valibot';
import {
  activity,
  changeSetup,
  describeRaces,
  fromHere,
  MAX_RACES,
  PLAYER_COUNTS,
  RACE_SIZES,
  setupKey,
  useRaces,
  winsSpec,
  words,
  type Fair,
} from '@activities/fair';
import type { Runs } from '@activities/runs';
import { Chart } from '@components/charts/Chart';
import { SizeButtons } from '@components/charts/SizeButtons';
import { Table } from '@components/charts/Table';
import { Driver } from '@components/stage/Driver';
import { usePresenting } from '@components/stage/use-presenting';
import { Choice } from '@components/ui/Choice';
import { Switch } from '@components/ui/Switch';
import type { LinkState } from '@components/ui/use-linked';
import { useNoted } from '@components/ui/use-noted';
import { randomSeed } from '@lib/engine';
import { countOf } from '@lib/english';
import { formatNumber, formatPercent, formatShort, joinSentences } from '@lib/language';
import type { RuleSet } from '@lib/rules';
import { describeRules } from '@lib/text';
import { RulesFold } from './RulesFold';
import './fair-game.css';

interface Props {
  run: LinkState<Fair>;
  /** The races follow their rules, their seed if it is fixed, and at first their theory. */
  runs: Runs;
  onRules(rules: RuleSet): void;
}

/** Many races, and each seat's share of the wins beside its exact chance. */
export function FairGame({ run, runs, onRules }: Props): JSX.Element {
  const { state } = run;
  const { rules, players, size } = state;
  const [presenting, present] = usePresenting(['fair']);
  const races = useRaces(state, !!presenting);
  const { wins, runs: played } = races;
  const busy = played < size;
  const [asked, setAsked] = useNoted('fair-asked', v.boolean(), false);
  // Until there is a game to set them beside, the exact chances would only spoil the guess.
  const revealed = asked || presenting ? state.revealed : runs.revealed && size > 0;
  const { exact, line } = useMemo(
    () => activity.scene({ ...state, revealed }),
    [revealed, rules, players],
  );

  useLayoutEffect(() => {
    const next = changeSetup(run.latest(), { rules: runs.rules });
    if (run.opened && setupKey(next) !== setupKey(state)) run.set(next);
  }, [runs.rules]);

  const withDice = (fair: Fair): Fair =>
    fair.size > 0 ? fair : { ...fair, seed: runs.fixedSeed ?? randomSeed() };
  const playTo = (games: number): void =>
    run.set({ ...withDice(run.latest()), size: Math.min(games, MAX_RACES) });

  const table = {
    headings: ['Player', 'Wins', 'Share', 'Exact'],
    rows: wins.map((count, seat) => [
      words.chart.seat(seat + 1),
      formatShort(count),
      played > 0 ? formatPercent(count / played, 2) : '–',
      exact ? formatPercent(exact[seat]!, 2) : '?',
    ]),
  };
  const spec = useMemo(() => ({ ...winsSpec(races, exact), table }), [races, exact]);

  return (
    <section class={played > 0 ? 'fair-game' : 'fair-game screen-only'}>
      <div class="simulator-head">
        <h2 id="is-the-game-fair">{words.isItFair}</h2>
        <button
          type="button"
          class="button screen-only"
          aria-label="Present the races"
          onClick={() => {
            present('fair');
            run.set(fromHere(withDice(state)));
          }}
        >
          Present
        </button>
      </div>
      <div class="fair-bench">
        <div>
          <form class="screen-only">
            <Choice
              label={words.players}
              options={PLAYER_COUNTS}
              value={players}
              onChange={(players) => run.set(changeSetup(state, { players }))}
            />
          </form>
          <SizeButtons
            verb="Play"
            noun="races"
            sizes={RACE_SIZES}
            full={size === MAX_RACES}
            onAdd={(games) => playTo(run.latest().size + games)}
          />
          <div class="run-status">
            <p aria-live="polite">
              {busy ? `Playing to ${formatNumber(size)}…` : `Played ${countOf(played, 'game')}`}
            </p>
            <button
              type="button"
              class="button screen-only"
              aria-label="Halt the races"
              aria-disabled={!busy}
              onClick={() => playTo(played)}
            >
              Halt
            </button>
            <button type="button" class="button screen-only" onClick={() => playTo(0)}>
              Start again
            </button>
          </div>
          <Table class="tallies" {...table} />
          <Switch
            label={words.showExact}
            on={revealed}
            onChange={(revealed) => {
              setAsked(true);
              run.change({ revealed });
            }}
          />
        </div>
        <Chart
          title={`Who wins? ${describeRules(rules)}`}
          summary={joinSentences([describeRaces(races), exact && line])}
          spec={spec}
        />
      </div>
      <RulesFold rules={rules} onChange={onRules} />
      {presenting && (
        <Driver
          activity={activity}
          run={run}
          onExit={() => {
            setAsked(true);
            present();
          }}
        />
      )}
    </section>
  );
}
