import { LIMITS } from '@lib/rules';
import type { Simulation } from './simulate';
import { codesFor, restock } from './stream';

/** Ordinary dice mostly miss, so it pays to hurry through each wait and count it afterwards. */
export function playByWaits({ experiment, lengths, spent, stream, gains }: Simulation): void {
  const { stock } = stream;
  const end = stock.length;
  const codes = codesFor(stream.outcomes);
  let { position } = stream;
  let length = 0;

  for (let place = experiment.first; place <= experiment.last;) {
    if (position === end) {
      restock(stream);
      position = 0;
    }
    const row = place * codes;
    const start = position;
    let gain: number;
    do gain = gains[row + stock[position++]!]!;
    while (gain === 0 && position < end);
    spent[place]! += position - start;
    length += position - start;
    place += gain;
  }
  lengths[Math.min(length, lengths.length - 1)]! += 1;
  stream.position = position;
}

/** How long the run had lasted when each place was left, or 0 if it was jumped. */
const leftAfter = new Int32Array(2 * LIMITS.goal.max);

/** Other dice can hit too often for the processor to foresee, so nothing here branches on a hit. */
export function playByThrows({ experiment, lengths, spent, stream, gains }: Simulation): void {
  const { first, last } = experiment;
  const { stock } = stream;
  const end = stock.length;
  const bits = 31 - Math.clz32(codesFor(stream.outcomes));
  let { position } = stream;
  let length = 0;

  for (let place = first; place <= last;) {
    if (position === end) {
      restock(stream);
      position = 0;
    }
    do {
      leftAfter[place] = ++length;
      place += gains[(place << bits) | stock[position++]!]!;
    } while (place <= last && position < end);
  }
  for (let place = first, before = 0; place <= last; place++) {
    // A jumped place took no throws: the mask is all ones for any other.
    const throws = (leftAfter[place]! - before) & (-leftAfter[place]! >> 31);
    spent[place]! += throws;
    before += throws;
    leftAfter[place] = 0;
  }
  lengths[Math.min(length, lengths.length - 1)]! += 1;
  stream.position = position;
}
