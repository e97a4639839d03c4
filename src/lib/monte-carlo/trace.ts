import { needAt, readThrow, type AnyThrow, type Reading } from '@lib/rules';
import type { Simulation } from './simulate';
import { nextThrow } from './stream';

export interface TracedThrow {
  readonly place: number;
  readonly need: number;
  readonly dice: AnyThrow;
  readonly reading: Reading;
}

/** Every throw of the run that `simulate` will play next. */
export function traceNextRun({ experiment, stream }: Simulation): TracedThrow[] {
  const ahead = structuredClone(stream);
  const throws: TracedThrow[] = [];
  const { first, last, rules } = experiment;
  for (let place = first; place <= last;) {
    const dice = nextThrow(ahead, rules);
    const reading = readThrow(place, dice, rules);
    throws.push({ place, need: needAt(place, rules), dice, reading });
    place += reading.gained.length;
  }
  return throws;
}
