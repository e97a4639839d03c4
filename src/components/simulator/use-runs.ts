import { useLayoutEffect, useState } from 'preact/hooks';
import { useTimeout } from '@components/ui/use-timeout';
import {
  simulate,
  startSimulation,
  traceNextRun,
  type Experiment,
  type Simulation,
  type TracedThrow,
} from '@lib/simulation';
import { MAX_RUNS } from '@lib/simulator';
import { sendJob } from './send-job';

/** A run being watched, of which the first `shown` throws have been seen. */
export interface Watched {
  readonly throws: readonly TracedThrow[];
  readonly shown: number;
}

interface State {
  readonly simulation: Simulation;
  /** The runs wanted in all. The worker is busy until the simulation has that many. */
  readonly target: number;
  readonly watched?: Watched;
  readonly stopped?: boolean;
}

export interface Runs extends State {
  readonly busy: boolean;
  restart(experiment: Experiment, seed: number, runs?: number): void;
  add(runs: number): void;
  stop(): void;
  /** Starts a run throw by throw, or skips to the end of the one being watched. */
  watch(): void;
}

export function isPlaying(watched?: Watched): boolean {
  return !!watched && watched.shown < watched.throws.length;
}

/** Slow enough to follow at first, then quicker, so that a long wait is felt but not suffered. */
function pauseAfter(throws: number): number {
  return Math.max(90, 650 * 0.88 ** throws);
}

/** A watched run is counted when its last throw is seen. */
function reveal(state: State, shown: number): State {
  const watched = { throws: state.watched!.throws, shown };
  if (isPlaying(watched)) return { ...state, watched };
  const simulation = simulate(state.simulation, 1);
  return { simulation, target: simulation.runs, watched };
}

function skipToEnd(state: State): State {
  return isPlaying(state.watched) ? reveal(state, state.watched!.throws.length) : state;
}

export function useRuns(opening: Experiment): Runs {
  const [state, setState] = useState<State>(() => ({
    simulation: startSimulation(opening, 0),
    target: 0,
  }));
  const { simulation, target, watched } = state;
  const busy = simulation.runs < target;

  // A layout effect, so that the worker has its next slice before the charts are redrawn.
  useLayoutEffect(() => {
    if (!busy) return undefined;
    const done = (after: Simulation): void => setState((now) => ({ ...now, simulation: after }));
    return sendJob({ simulation, target }, done);
  }, [simulation, target]);

  const pause = watched && isPlaying(watched) ? pauseAfter(watched.shown) : undefined;
  useTimeout(() => setState((now) => reveal(now, watched!.shown + 1)), pause, [watched]);

  return {
    ...state,
    busy,
    restart: (experiment, seed, runs = 0) =>
      setState({ simulation: startSimulation(experiment, seed), target: runs }),
    add: (runs) =>
      setState((now) => {
        const { simulation, target } = skipToEnd(now);
        return { simulation, target: Math.min(MAX_RUNS, target + runs) };
      }),
    stop: () =>
      setState(({ simulation }) => ({ simulation, target: simulation.runs, stopped: true })),
    watch: () =>
      setState((now) => {
        if (isPlaying(now.watched)) return skipToEnd(now);
        if (now.simulation.runs < now.target || now.target === MAX_RUNS) return now;
        return reveal(
          {
            ...now,
            stopped: false,
            watched: { throws: traceNextRun(now.simulation), shown: 0 },
          },
          1,
        );
      }),
  };
}
