import { aNumber, countOf } from '@lib/english';
import { catalogue, formatShort, listOf } from '@lib/language';

const english = {
  /** A row is one pair's tally. */
  throwsInRows: (throws: number, rows: number) =>
    `${countOf(throws, 'throw')} in ${countOf(rows, 'row')}`,
  waits: (waits: number) => countOf(waits, 'wait'),
  waitsFor: (waits: number, need: number) => `${countOf(waits, 'wait')} for ${aNumber(need)}`,
  /** Takes a list of the counts above. */
  inBackup: (counts: readonly string[]) => `From the dice experiments: ${listOf(counts)}.`,
  noWaits: 'No waits yet. How long will the longest be?',
  averages: (waits: number, mean: number, median: number) =>
    `From ${countOf(waits, 'wait')}, the mean is ${countOf(mean, 'throw')} and the median ${formatShort(median)}.`,
};

declare global {
  interface Catalogues {
    diceResults: typeof english;
  }
}

export const words = catalogue('diceResults', english);
