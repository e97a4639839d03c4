import { useLayoutEffect, useState } from 'preact/hooks';
import { useTimeout } from '@components/ui/use-timeout';
import { startSimulation, type Experiment } from '@lib/monte-carlo';
import {
  addRuns,
  isPlaying,
  pauseAfter,
  showThrows,
  stopRuns,
  watchRun,
  type RunState,
} from '@lib/simulator';
import { sendJob } from './send-job';

export interface Runs extends RunState {
  readonly busy: boolean;
  restart(experiment: Experiment, seed: number, runs?: number): void;
  add(runs: number): void;
  stop(): void;
  watch(): void;
}

export function useRuns(opening: Experiment): Runs {
  const [state, setState] = useState<RunState>(() => ({
    simulation: startSimulation(opening, 0),
    target: 0,
  }));
  const { simulation, target, watched } = state;
  const busy = simulation.runs < target;

  // A layout effect, so that the worker has its next slice before the charts are redrawn.
  useLayoutEffect(() => {
    if (!busy) return undefined;
    return sendJob({ simulation, target }, (after) =>
      setState((now) => ({ ...now, simulation: after })),
    );
  }, [simulation, target]);

  const pause = watched && isPlaying(watched) ? pauseAfter(watched.shown) : undefined;
  useTimeout(() => setState((now) => showThrows(now, watched!.shown + 1)), pause, [watched]);

  return {
    ...state,
    busy,
    restart: (experiment, seed, runs = 0) =>
      setState({ simulation: startSimulation(experiment, seed), target: runs }),
    add: (runs) => setState((now) => addRuns(now, runs)),
    stop: () => setState(stopRuns),
    watch: () => setState(watchRun),
  };
}
