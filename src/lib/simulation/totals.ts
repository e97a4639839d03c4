import { tallyTotals } from '@lib/rules';
import { createStream, nextThrow } from './stream';

/** How often each of `TOTALS` comes up in one of a seed's samples. */
export function throwForTotals(seed: number, sample: number, throws: number): number[] {
  const stream = createStream(seed, sample);
  return tallyTotals(Array.from({ length: throws }, () => nextThrow(stream)));
}
