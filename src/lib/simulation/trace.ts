import { readThrow, type Reading, type Throw } from '@lib/rules';
import type { Simulation } from './simulate';
import { nextThrow } from './stream';

export interface TracedThrow {
  readonly need: number;
  readonly dice: Throw;
  readonly reading: Reading;
}

/** Every throw of the run that `simulate` will play next. */
export function traceNextRun({ experiment, stream }: Simulation): TracedThrow[] {
  const ahead = structuredClone(stream);
  const throws: TracedThrow[] = [];
  for (let need = experiment.first; need <= experiment.last;) {
    const dice = nextThrow(ahead);
    const reading = readThrow(need, dice, experiment.rules);
    throws.push({ need, dice, reading });
    need += reading.gained.length;
  }
  return throws;
}
