import { typedNumber } from '@lib/language';
import { isWithin, sum, TOTALS, type Range } from '@lib/rules';

/** What a class is collecting: counts of the totals, or waits for this number. */
export type Pool = 'totals' | number;

export const COUNTS = { min: 0, max: 1_000_000 } as const;
export const WAITS = { min: 1, max: 2000 } as const;
export const LONGEST_NAME = 60;

/** What one pair got: a count for each of `TOTALS`, or a single wait. The name may be empty. */
export interface ClassResult {
  readonly name: string;
  readonly values: readonly number[];
}

export function poolTotals(results: readonly ClassResult[]): number[] {
  return TOTALS.map((_, index) => sum(results.map(({ values }) => values[index]!)));
}

/** The whole number that has been typed, if it is one, and in range. */
export function readTyped(text: string, range: Range): number | undefined {
  const number = typedNumber(text);
  return isWithin(number, range) ? number : undefined;
}
