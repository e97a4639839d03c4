import { useState } from 'preact/hooks';
import * as v from 'valibot';
import {
  experimentOf,
  isWatching,
  runTo,
  startAfresh,
  useRuns,
  watchRun,
  withRules,
  type Played,
  type Runs,
} from '@activities/runs';
import type { LinkState } from '@components/ui/use-linked';
import { useNoted } from '@components/ui/use-noted';
import type { RuleSet } from '@lib/rules';

/** The runs of other experiments, so that trying another loses none. */
const SHELF = v.record(v.string(), v.object({ seed: v.number(), size: v.number() }));

const keyOf = (runs: Runs): string => JSON.stringify(experimentOf(runs));

export interface Controls extends Played {
  readonly state: Runs;
  /** False in the built page, whose seed is no visitor's. */
  readonly opened: boolean;
  /** Stop was pressed, and nothing has been run since. */
  readonly stopped: boolean;
  /** Changes what is shown, keeping the runs. */
  change(part: Partial<Runs>): void;
  add(runs: number): void;
  stop(): void;
  watch(): void;
  /** Starts from no runs, or goes on to another experiment with any that it had. */
  reset(part?: Partial<Runs>): void;
  /** Keeps the runs if the new rules make no difference to them. */
  setRules(rules: RuleSet): void;
}

/** The page's own controls for the runs. While it is `covered`, the stage plays them instead. */
export function useSimulator(run: LinkState<Runs>, covered?: boolean): Controls {
  const { state, opened, latest, change } = run;
  const played = useRuns(state, run.set, covered);
  const { runs } = played.findings.simulation;
  const [shelf, setShelf] = useNoted('simulator-shelf', SHELF, {});
  const [stoppedAt, setStoppedAt] = useState<number>();
  const goOn = (next: Runs): void => {
    setStoppedAt(undefined);
    run.set(next);
  };

  const reset: Controls['reset'] = (part) => {
    const next = startAfresh({ ...state, ...part });
    if (keyOf(next) === keyOf(state)) return goOn(next);
    setShelf({ ...shelf, [keyOf(state)]: { seed: state.seed, size: runs } });
    goOn({ ...next, ...shelf[keyOf(next)] });
  };

  return {
    ...played,
    state,
    opened,
    stopped: stoppedAt === state.size,
    change,
    add: (more) => goOn(runTo(latest(), latest().size + more)),
    stop() {
      run.set(runTo(state, runs));
      setStoppedAt(runs);
    },
    watch() {
      if (!played.busy || isWatching(state)) goOn(watchRun(latest()));
    },
    reset,
    setRules(rules) {
      const next = withRules(state, rules);
      if (keyOf(next) === keyOf(state)) change({ rules });
      else reset({ ...next, after: undefined });
    },
  };
}
