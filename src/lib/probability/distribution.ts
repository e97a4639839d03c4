import { assertWithin, sum } from '@lib/rules';

/** Endless tails are cut where less than this is left. */
export const NEGLIGIBLE = 1e-15;

/** The chances of a count, such as a number of throws. */
export interface Distribution {
  /** `chances[n]` is the chance of exactly n. */
  readonly chances: readonly number[];
  readonly mean: number;
  readonly median: number;
  exactly(count: number): number;
  atMost(count: number): number;
  moreThan(count: number): number;
  /** The least count that covers this share (above 0, below 1) of all cases. */
  percentile(share: number): number;
}

const COUNTS = { min: 0, max: Infinity };

export function distributionOf(chances: readonly number[]): Distribution {
  // Summed from the far end, so that tiny tails keep their precision.
  const tails = chances.map(() => 0);
  for (let count = chances.length - 2; count >= 0; count--) {
    tails[count] = Math.min(1, tails[count + 1]! + chances[count + 1]!);
  }
  const at = (values: readonly number[], count: number): number => {
    assertWithin('A count', count, COUNTS);
    return values[count] ?? 0;
  };
  const percentile = (share: number): number => {
    if (!(share > 0 && share < 1)) {
      throw new RangeError(`A percentile's share must be above 0 and below 1, not ${share}.`);
    }
    return tails.findIndex((tail) => 1 - tail >= share - NEGLIGIBLE);
  };
  return {
    chances,
    mean: sum(chances.map((chance, count) => chance * count)),
    median: percentile(0.5),
    exactly: (count) => at(chances, count),
    atMost: (count) => 1 - at(tails, count),
    moreThan: (count) => at(tails, count),
    percentile,
  };
}
