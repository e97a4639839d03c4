import type { JSX } from 'preact';
import * as v from 'valibot';
import {
  activity,
  changeRules,
  nextSample,
  THROW_SIZES,
  THROW_VIEWS,
  throwsToLink,
  useThrown,
  words,
} from '@activities/throws';
import { Chart } from '@components/charts/Chart';
import { SizeButtons } from '@components/charts/SizeButtons';
import { Table } from '@components/charts/Table';
import { LatestThrow } from '@components/dice/LatestThrow';
import { Driver } from '@components/stage/Driver';
import { useActivity } from '@components/stage/use-activity';
import { usePresenting } from '@components/stage/use-presenting';
import { Share } from '@components/share/Share';
import { LinkNotice } from '@components/ui/Notice';
import { OtherDice } from '@components/ui/OtherDice';
import { Switch } from '@components/ui/Switch';
import { useNoted } from '@components/ui/use-noted';
import { countOf } from '@lib/english';
import { EXPERIMENT_LINK, MAX_THROWS } from '@lib/experiment';
import { ADDRESS } from '@lib/platform';
import type { RuleSet } from '@lib/rules';
import { OneEvent } from './OneEvent';
import '@components/charts/framed-bench.css';
import './experiment.css';
import './embedded.css';

const SHELF = v.record(v.string(), v.object({ sample: v.number(), size: v.number() }));

/** The computer's throws, and the class's, against theory. */
export function Experiment(): JSX.Element {
  const run = useActivity(activity, ADDRESS, 'throws');
  const [presenting, present] = usePresenting(THROW_VIEWS);
  const [shelf, setShelf] = useNoted('experiment-shelf', SHELF, {});
  const { state, change } = run;
  const { rules, size, revealed } = state;
  const thrown = useThrown(state);
  const { latest, totals, ours } = thrown;

  const add = (more: number): void =>
    change({ size: Math.min(MAX_THROWS, run.latest().size + more) });
  const setRules = (next: RuleSet): void => {
    const changed = changeRules(state, shelf, next);
    setShelf(changed.shelf);
    run.set(changed.state);
  };
  const startPresenting = (): void => {
    present('throws');
    change({ view: 'throws', opening: 'throws', floor: size, revealed: false });
  };

  return (
    <div class="experiment framed-tool">
      <LinkNotice problems={run.problems} />
      <div class="experiment-head framed-head">
        <h1 id="let-the-computer-throw">{words.whichTotal}</h1>
        <Share address={EXPERIMENT_LINK.href('/experiment/', throwsToLink(state))} />
        <button type="button" class="button screen-only" onClick={startPresenting}>
          Present
        </button>
      </div>
      <div class="experiment-bench framed-bench">
        <LatestThrow {...latest} rules={rules}>
          <button
            type="button"
            class="button primary"
            aria-disabled={size === MAX_THROWS}
            onClick={() => add(1)}
          >
            {words.throwOnce}
          </button>
        </LatestThrow>
        <div class="experiment-main">
          <SizeButtons verb="Throw" sizes={THROW_SIZES} full={size === MAX_THROWS} onAdd={add} />
          <div class="experiment-status">
            <p role="status">
              {words.thrown(size)}
              {size === MAX_THROWS && ', which is the limit'}
            </p>
            <button
              type="button"
              class="button screen-only"
              onClick={() => run.set(nextSample(state))}
            >
              {words.startAgain}
            </button>
          </div>
          <Chart {...totals} />
          {(size > 0 || revealed) && <Table class="experiment-counts" {...totals.spec.table!} />}
        </div>
        <div class="experiment-side screen-only">
          <Switch
            label={words.showExpected}
            on={revealed}
            onChange={(revealed) => change({ revealed })}
          />
          <Switch
            label="Relative frequency"
            on={state.relative || ours.shown}
            disabled={ours.shown}
            onChange={(relative) => change({ relative })}
          />
          {ours.throws > 0 && (
            <Switch
              label={`Our class’s ${countOf(ours.throws, 'throw')}`}
              on={ours.shown}
              onChange={(withOurs) => change({ withOurs })}
            />
          )}
        </div>
      </div>
      <OneEvent {...thrown} state={state} change={change} add={add} />
      <form onSubmit={(submit) => submit.preventDefault()}>
        <OtherDice rules={rules} onChange={setRules} />
      </form>
      {presenting && <Driver activity={activity} run={run} onExit={() => present()} />}
    </div>
  );
}
