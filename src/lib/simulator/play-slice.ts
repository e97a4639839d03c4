import { simulate, type Simulation } from '@lib/simulation';

/** Runs between looks at the clock. */
const BATCH = 5000;

export interface Job {
  readonly simulation: Simulation;
  /** The runs wanted in all. A slice may end with fewer: play another for more. */
  readonly target: number;
}

export function playSlice({ simulation, target }: Job, milliseconds: number): Simulation {
  const deadline = performance.now() + milliseconds;
  let played = simulation;
  while (played.runs < target && performance.now() < deadline) {
    played = simulate(played, Math.min(BATCH, target - played.runs));
  }
  return played;
}
