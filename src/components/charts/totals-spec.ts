import { chancesOfTotals } from '@lib/probability';
import { sum, TOTALS } from '@lib/rules';
import { roomAbove, seenBesideExact, type ChartSpec } from './spec';

/** Counts of the totals 2 to 12, against the pyramid. */
export function totalsSpec(
  label: string,
  counts: readonly number[],
  showExact: boolean,
): ChartSpec {
  const throws = sum(counts);
  const expected = chancesOfTotals().map((chance) => chance * throws);
  return {
    labels: TOTALS.map(String),
    xTitle: 'Total',
    yTitle: 'Throws',
    series: seenBesideExact(label, counts, showExact && throws > 0 && expected),
    yMax: roomAbove(Math.max(8, ...counts, ...expected)),
  };
}
