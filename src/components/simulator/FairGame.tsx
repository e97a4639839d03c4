import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { Chart } from '@components/charts/Chart';
import { ChartStage } from '@components/charts/ChartStage';
import { SizeButtons } from '@components/charts/SizeButtons';
import { roomAbove, seenBesideExact, type ChartSpec } from '@components/charts/spec';
import { Table } from '@components/charts/Table';
import { usePresenting } from '@components/stage/use-presenting';
import { Choice } from '@components/ui/Choice';
import { Switch } from '@components/ui/Switch';
import { useNoted } from '@components/ui/use-noted';
import { winChances } from '@lib/probability';
import { numbersFrom } from '@lib/rules';
import { describeFairness, judgeWins, MAX_GAMES, nameSeat, RACERS } from '@lib/simulator';
import { grow } from '@lib/stage';
import { formatNumber, formatPercent, formatShort } from '@lib/language';
import { countOf } from '@lib/english';
import { describeRules } from '@lib/text';
import { RulesFold } from './RulesFold';
import { useRaces } from './use-races';
import type { Controls } from './use-simulator';
import './fair-game.css';

const TITLE = 'Is the game fair?';
const REVEAL = 'Show the exact chances';
const SIZES = [10, 100, 1000, 10_000, 100_000];
const PLAYERS = numbersFrom(RACERS.min, RACERS.max);

/** Many races, and each seat's share of the wins beside its exact chance. */
export function FairGame({ settings, adjust, setRules }: Controls): JSX.Element {
  const { rules, players, showExact } = settings;
  const { wins, played, target, playTo } = useRaces(settings);
  const [presenting, present, floor] = usePresenting(['fair'], target);
  const [asked, setAsked] = useNoted('fair-revealed', v.optional(v.boolean()), undefined);
  // Until there is a game to set them beside, the exact chances would only spoil the guess.
  const revealed = asked ?? (showExact && !presenting && target > 0);
  const exact = useMemo(
    () =>
      revealed &&
      winChances(
        rules,
        wins.map(() => 1),
      ),
    [revealed, rules, players],
  );

  const shares = wins.map((count) => (played > 0 ? count / played : null));
  const table = {
    headings: ['Player', 'Wins', 'Share', 'Exact'],
    rows: wins.map((count, seat) => [
      nameSeat(seat),
      formatShort(count),
      played > 0 ? formatPercent(count / played, 2) : '–',
      exact ? formatPercent(exact[seat]!, 2) : '?',
    ]),
  };
  const spec = useMemo(
    (): ChartSpec => ({
      labels: shares.map(
        (share, seat) =>
          `${nameSeat(seat)}${presenting && share !== null ? `: ${formatPercent(share)}` : ''}`,
      ),
      xTitle: 'Order of play',
      yTitle: 'Share of wins',
      series: seenBesideExact('Simulated', shares, exact),
      yMax: roomAbove(1 / players),
      percent: true,
      labelEvery: 1,
      table,
    }),
    [played, wins.join(), exact, presenting],
  );
  const now = { size: target, revealed };
  const next = grow(SIZES, now, true);
  const busy = played < target;

  return (
    <section class={played > 0 ? 'fair-game' : 'fair-game screen-only'}>
      <div class="simulator-head">
        <h2 id="is-the-game-fair">{TITLE}</h2>
        <button
          type="button"
          class="button screen-only"
          aria-label="Present the races"
          onClick={() => {
            setAsked(false);
            present('fair');
          }}
        >
          Present
        </button>
      </div>
      <div class="fair-bench">
        <div>
          <form class="screen-only">
            <Choice
              label="Players"
              options={PLAYERS}
              value={players}
              onChange={(players) => adjust({ players })}
            />
          </form>
          <SizeButtons
            verb="Play"
            noun="races"
            sizes={SIZES}
            full={target === MAX_GAMES}
            onAdd={(games) => playTo(target + games)}
          />
          <div class="run-status">
            <p aria-live="polite">
              {busy ? `Playing to ${formatNumber(target)}…` : `Played ${countOf(played, 'game')}`}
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
          <Switch label={REVEAL} on={revealed} onChange={setAsked} />
        </div>
        <Chart
          title={`Who wins? ${describeRules(rules)}`}
          summary={`${judgeWins(wins)} ${exact ? describeFairness(exact) : ''}`}
          spec={spec}
        />
      </div>
      <RulesFold rules={rules} onChange={setRules} />
      {presenting && (
        <ChartStage
          title={TITLE}
          context={describeRules(rules)}
          summary={exact ? describeFairness(exact) : judgeWins(wins)}
          spec={spec}
          forward={next && (next.size > target ? `Play to ${formatNumber(next.size)}` : REVEAL)}
          canGoBack={!!grow(SIZES, now, false, floor)}
          onStep={(forward) => {
            const { size, revealed } = grow(SIZES, now, forward, floor) ?? now;
            present('fair');
            setAsked(revealed);
            playTo(size);
          }}
          tools={[
            {
              label: 'Players',
              options: PLAYERS.map((count) => `${count} players`),
              chosen: PLAYERS.indexOf(players),
              onChoose: (at) => {
                setAsked(false);
                adjust({ players: PLAYERS[at]! });
              },
            },
            {
              label: REVEAL,
              byClicker: true,
              pressed: revealed,
              folded: true,
              onPress: () => setAsked(!revealed),
            },
          ]}
          onExit={() => present()}
        />
      )}
    </section>
  );
}
