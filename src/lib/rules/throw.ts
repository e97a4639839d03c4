import { numbersFrom, sum } from './range';

export const FACES = [1, 2, 3, 4, 5, 6] as const;
export type Face = (typeof FACES)[number];

/** Two ordinary dice: the first (blue), then the second (amber). */
export type Throw = readonly [Face, Face];

/** The face that each die shows, whatever the dice. */
export type AnyThrow = readonly number[];

/** The 36 equally likely throws, in reading order: 1-1, 1-2 … 6-6. */
export const ALL_THROWS: readonly Throw[] = FACES.flatMap((first) =>
  FACES.map((second): Throw => [first, second]),
);

export const TOTAL_RANGE = { min: 2, max: 12 } as const;
export const TOTALS: readonly number[] = numbersFrom(TOTAL_RANGE.min, TOTAL_RANGE.max);

export function totalOf(dice: AnyThrow): number {
  return sum(dice);
}

/** One stack of the pyramid, in reading order. */
export function throwsTotalling(total: number): Throw[] {
  return ALL_THROWS.filter((dice) => totalOf(dice) === total);
}

/** How many of these throws gave each total. */
export function tallyTotals(throws: readonly AnyThrow[], totals: readonly number[]): number[] {
  return totals.map((total) => throws.filter((dice) => totalOf(dice) === total).length);
}
