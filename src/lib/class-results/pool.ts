import { sum, TOTALS } from '@lib/rules';
import { countOf, toCsv } from '@lib/text';

/** What a class is collecting: counts of the totals, or waits for this number. */
export type Pool = 'totals' | number;

export const COUNTS = { min: 0, max: 1_000_000 } as const;
export const WAITS = { min: 1, max: 2000 } as const;
export const LONGEST_NAME = 60;
export const MOST_ROWS = 10_000;

/** What one pair got: a count for each of `TOTALS`, or a single wait. The name may be empty. */
export interface ClassResult {
  readonly name: string;
  readonly values: readonly number[];
}

export function poolTotals(results: readonly ClassResult[]): number[] {
  return TOTALS.map((_, index) => sum(results.map(({ values }) => values[index]!)));
}

/** "72 throws in 2 rows", or "15 waits". */
export function countResults(pool: Pool, results: readonly ClassResult[]): string {
  return pool === 'totals'
    ? `${countOf(sum(poolTotals(results)), 'throw')} in ${countOf(results.length, 'row')}`
    : countOf(results.length, 'wait');
}

export function resultsToCsv(pool: Pool, results: readonly ClassResult[]): string {
  const header = ['Name', ...(pool === 'totals' ? TOTALS : [`Wait for ${pool}`])];
  return toCsv([header, ...results.map(({ name, values }) => [name, ...values])]);
}
