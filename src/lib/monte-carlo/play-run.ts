import type { Simulation } from './simulate';
import { codesFor, restock } from './stream';

/** Most throws miss, so it pays to hurry through each wait and count it afterwards. */
export function playRun({ experiment, lengths, spent, stream, gains }: Simulation): void {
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

const THROWS_A_WORD = 30;

/**
 * Where a hit gains one place, the place can be a bit that a hit adds to itself. Nothing then branches
 * on a hit: each is marked in a word, and the waits are read off afterwards.
 */
export function playRunByBits({ experiment, lengths, spent, stream, hits }: Simulation): void {
  const { stock } = stream;
  const end = stock.length;
  const last = 1 << experiment.last;
  let { position } = stream;
  let place = experiment.first;
  let length = 0;

  for (let bit = 1 << place; bit <= last;) {
    if (position === end) {
      restock(stream);
      position = 0;
    }
    const stop = Math.min(end, position + THROWS_A_WORD);
    // A bit for each throw, after a first that shows where they start.
    let marks = 1;
    const start = position;
    do {
      const hit = bit & hits![stock[position++]!]!;
      bit = (bit + hit) | 0;
      marks = (marks << 1) | (-hit >>> 31);
    } while (position < stop && bit <= last);
    length += position - start;
    let before = Math.clz32(marks);
    for (marks ^= 1 << (31 - before); marks !== 0; marks ^= 1 << (31 - before)) {
      const at = Math.clz32(marks);
      spent[place++]! += at - before;
      before = at;
    }
    if (bit <= last) spent[place]! += 31 - before;
  }
  lengths[Math.min(length, lengths.length - 1)]! += 1;
  stream.position = position;
}
