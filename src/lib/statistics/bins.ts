import type { Distribution } from '@lib/probability';
import { numbersFrom, sum } from '@lib/rules';

const WIDTHS = [1, 10, 100, 1000, 10_000].flatMap((unit) => [unit, 2 * unit, 5 * unit]);

/** Bins of one width from 1 to `end`, then one more for everything longer. */
export interface Bins {
  readonly width: number;
  readonly end: number;
  readonly labels: readonly string[];
}

/** Bins come from the exact distribution, so they stay put whatever the dice do. */
export function chooseBins(exact: Distribution, most: number): Bins {
  const reach = exact.percentile(0.99);
  const width = WIDTHS.find((each) => reach / each <= most) ?? WIDTHS.at(-1)!;
  const end = Math.ceil(reach / width) * width;
  const labels = numbersFrom(1, end / width).map((bin) =>
    width === 1 ? String(bin) : `${(bin - 1) * width + 1}–${bin * width}`,
  );
  return { width, end, labels: [...labels, `${end + 1}+`] };
}

/** Gathers counts or chances, indexed by length, into their bins. */
export function fillBins({ width, end }: Bins, byLength: readonly number[]): number[] {
  const closed = numbersFrom(1, end / width).map((bin) =>
    sum(byLength.slice((bin - 1) * width + 1, bin * width + 1)),
  );
  return [...closed, sum(byLength.slice(end + 1))];
}

/** Where a length falls, counting bins from 0. Whole numbers are the bins' middles. */
export function placeInBins({ width, end }: Bins, length: number): number {
  return length > end ? end / width : (length - 0.5) / width - 0.5;
}
