import { numbersFrom, TOTALS } from '@lib/rules';
import { FORMULA, readTable, toCsv } from '@lib/spreadsheet';
import type { ClassResult, Pool } from './pool';
import { resultsReader } from './reader';

const headingsOf = (pool: Pool): (string | number)[] => [
  'Name',
  ...(pool === 'totals' ? TOTALS : [`Wait for ${pool}`]),
];

/** If anything in it would be asked about, an apostrophe marks every name as text. */
export function resultsToCsv(pool: Pool, results: readonly ClassResult[]): string {
  const rowsOf = (some: readonly ClassResult[], mark: string = ''): (string | number)[][] =>
    some.map(({ name, values }) => [FORMULA.test(name) ? name : mark + name, ...values]);
  const plain = toCsv([headingsOf(pool), ...rowsOf(results)]);
  const read = readTable(resultsReader(pool), plain);
  const same =
    typeof read !== 'string' &&
    !read.question &&
    JSON.stringify(rowsOf(read.items)) === JSON.stringify(rowsOf(results));
  return same ? plain : toCsv([headingsOf(pool), ...rowsOf(results, "'")]);
}

const PAIRS = 16;

export function blankSheet(pool: Pool): string {
  const headings = headingsOf(pool);
  return toCsv([
    headings,
    ...numbersFrom(1, PAIRS).map((pair) => headings.map((_, at) => (at ? '' : `Pair ${pair}`))),
  ]);
}
