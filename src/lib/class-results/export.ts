import { TOTALS } from '@lib/rules';
import { markAsText, toCsv } from '@lib/text';
import type { ClassResult, Pool } from './pool';
import { proposeLayouts } from './read';
import { readLayout } from './read-layout';

/** If any row might be taken for a heading or a sum, an apostrophe marks every name as text. */
export function resultsToCsv(pool: Pool, results: readonly ClassResult[]): string {
  const headings = ['Name', ...(pool === 'totals' ? TOTALS : [`Wait for ${pool}`])];
  const rowsOf = (some: readonly ClassResult[]): (string | number)[][] =>
    some.map(({ name, values }) => [name, ...values]);
  const plain = toCsv([headings, ...rowsOf(results)]);
  const layouts = proposeLayouts(plain, pool);
  const read =
    typeof layouts !== 'string' && layouts.map((one) => rowsOf(readLayout(one, pool).results));
  if (JSON.stringify(read) === JSON.stringify([rowsOf(results)])) return plain;
  return toCsv([headings, ...results.map(({ name, values }) => [markAsText(name), ...values])]);
}
