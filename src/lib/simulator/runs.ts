import { simulate, traceNextRun, type Simulation, type TracedThrow } from '@lib/monte-carlo';
import { MAX_RUNS } from './link';

/** A run being watched, of which the first `shown` throws have been seen. */
export interface Watched {
  readonly throws: readonly TracedThrow[];
  readonly shown: number;
}

export interface RunState {
  readonly simulation: Simulation;
  /** The runs wanted in all. The worker is busy until the simulation has that many. */
  readonly target: number;
  readonly watched?: Watched;
  readonly stopped?: boolean;
}

export function isPlaying(watched?: Watched): boolean {
  return !!watched && watched.shown < watched.throws.length;
}

/** Slow enough to follow at first, then quicker, so that a long wait is felt but not suffered. */
export function pauseAfter(throws: number): number {
  return Math.max(90, 650 * 0.88 ** throws);
}

/** A watched run is counted when its last throw is seen. */
export function showThrows(state: RunState, shown: number): RunState {
  const watched = { throws: state.watched!.throws, shown };
  if (isPlaying(watched)) return { ...state, watched };
  const simulation = simulate(state.simulation, 1);
  return { simulation, target: simulation.runs, watched };
}

function skipToEnd(state: RunState): RunState {
  return isPlaying(state.watched) ? showThrows(state, state.watched!.throws.length) : state;
}

export function addRuns(state: RunState, runs: number): RunState {
  const { simulation, target } = skipToEnd(state);
  return { simulation, target: Math.min(MAX_RUNS, target + runs) };
}

/** A watched run that is cut short is not counted, and will be the next to be played. */
export function stopRuns({ simulation }: RunState): RunState {
  return { simulation, target: simulation.runs, stopped: true };
}

/** Starts a run throw by throw, or skips to the end of the one being watched. */
export function watchRun(state: RunState): RunState {
  const { simulation, target, watched } = state;
  if (isPlaying(watched)) return skipToEnd(state);
  if (simulation.runs < target || target === MAX_RUNS) return state;
  return showThrows(
    { simulation, target, watched: { throws: traceNextRun(simulation), shown: 0 } },
    1,
  );
}
