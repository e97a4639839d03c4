import { formatNumber } from '@lib/text';
import { isNumeric } from './cells';
import { MOST_BYTES, TOO_LARGE } from './decode';
import { splitLines } from './lines';
import { MOST_ROWS, type Pool } from './pool';
import { readTotals } from './read-totals';
import { readWaits } from './read-waits';
import type { Options } from './reading';
import { toTable } from './table';

/** Either a reason why nothing could be read, or the ways to read it. */
export type Outcome = { readonly refusal: string } | Options;

const NO_NUMBERS = 'No results were found. They must be written in digits, such as 12.';
const TOO_MANY = `That is more than ${formatNumber(MOST_ROWS)} rows, which is too many at once. Add them in parts.`;

/** Makes sense of typed, pasted or opened text. It guesses nothing that it cannot show. */
export async function readResults(text: string, pool: Pool): Promise<Outcome> {
  if (text.length > MOST_BYTES) return { refusal: TOO_LARGE };
  const lines = await splitLines(text);
  if (typeof lines === 'string') return { refusal: lines };
  if (!lines.some(({ cells }) => cells.some(isNumeric))) return { refusal: NO_NUMBERS };

  const table = toTable(lines);
  if (table.body.length > MOST_ROWS || table.numeric.length > MOST_ROWS)
    return { refusal: TOO_MANY };
  if (table.body.length === 0 || table.numeric.length === 0) {
    return { refusal: [NO_NUMBERS, ...table.notes.slice(0, 3)].join(' ') };
  }
  const options = pool === 'totals' ? readTotals(table) : readWaits(table, pool);
  if (typeof options === 'string') return { refusal: options };

  const readings = options.readings.map((reading) =>
    reading.results.length > MOST_ROWS
      ? { ...reading, results: [], problems: [TOO_MANY] }
      : { ...reading, notes: [...table.notes, ...reading.notes] },
  );
  return { ...options, readings };
}
