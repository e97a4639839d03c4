import { simulate, type Simulation } from '@lib/monte-carlo';
import { playRaces, type Races } from './races';

/** Runs between looks at the clock. It starts small, because some dice take very long. */
const BATCH = { first: 50, most: 5000 };

export type Trials = Simulation | Races;

export interface Job<T extends Trials = Trials> {
  readonly simulation: T;
  /** The runs wanted in all. A slice may end with fewer: play another for more. */
  readonly target: number;
}

export function playSlice<T extends Trials>(
  { simulation, target }: Job<T>,
  milliseconds: number,
): T {
  const deadline = performance.now() + milliseconds;
  let played: Trials = simulation;
  for (let batch = BATCH.first; played.runs < target && performance.now() < deadline; batch *= 2) {
    const runs = Math.min(batch, BATCH.most, target - played.runs);
    played = 'wins' in played ? playRaces(played, runs) : simulate(played, runs);
  }
  return played as T;
}
