import { assertWithin, numbersFrom } from './range';

export const FACES = [1, 2, 3, 4, 5, 6] as const;
export type Face = (typeof FACES)[number];

/** The first (blue) die, then the second (amber) one. */
export type Throw = readonly [Face, Face];

/** The 36 equally likely throws, in reading order: 1-1, 1-2 … 6-6. */
export const ALL_THROWS: readonly Throw[] = FACES.flatMap((first) =>
  FACES.map((second): Throw => [first, second]),
);

export const TOTAL_RANGE = { min: 2, max: 12 } as const;
export const TOTALS: readonly number[] = numbersFrom(TOTAL_RANGE.min, TOTAL_RANGE.max);

export function totalOf([first, second]: Throw): number {
  return first + second;
}

/** One stack of the pyramid, in reading order. */
export function throwsTotalling(total: number): Throw[] {
  return ALL_THROWS.filter((dice) => totalOf(dice) === total);
}

/** A throw's place in `ALL_THROWS`. */
export function indexOfThrow([first, second]: Throw): number {
  return (first - 1) * FACES.length + second - 1;
}

/** How many of these throws gave each of `TOTALS`. */
export function tallyTotals(throws: readonly Throw[]): number[] {
  return TOTALS.map((total) => throws.filter((dice) => totalOf(dice) === total).length);
}

export function assertThrow(dice: Throw): void {
  if (!Array.isArray(dice) || dice.length !== 2) {
    throw new RangeError(`A throw must be two dice, not ${JSON.stringify(dice)}.`);
  }
  for (const face of dice) assertWithin('A die', face, { min: 1, max: FACES.length });
}
