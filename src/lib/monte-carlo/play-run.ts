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
