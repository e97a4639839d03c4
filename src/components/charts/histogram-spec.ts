import type { Distribution } from '@lib/probability';
import { fillBins, placeInBins, type Bins, type Lengths, type Summary } from '@lib/statistics';
import { roomAbove, seenBesideExact, type ChartSpec } from './spec';
import { words } from './words';

/** Below this many, each run is a visible step, so the axis counts runs and not shares. */
const FEW_RUNS = 100;

interface Histogram {
  readonly label: string;
  readonly lengths: Lengths;
  readonly seen?: Summary;
  readonly exact: Distribution;
  readonly showExact: boolean;
  readonly bins: Bins;
  /** A length to pick out. */
  readonly latest?: number;
}

export function histogramSpec({
  label,
  lengths,
  seen,
  exact,
  showExact,
  bins,
  latest,
}: Histogram): ChartSpec {
  const runs = seen?.runs ?? 0;
  const percent = runs === 0 || runs >= FEW_RUNS;
  const chances = fillBins(bins, exact.chances);
  const expected = percent ? chances : chances.map((chance) => chance * runs);
  const counts = fillBins(bins, lengths);
  const bars = percent ? counts.map((count) => (runs > 0 ? count / runs : null)) : counts;
  const marked = seen ?? (showExact ? exact : undefined);
  const mark = (name: 'median' | 'mean'): { label: string; at: number } => ({
    label: words.marks[name](marked![name]),
    at: placeInBins(bins, marked![name]),
  });
  return {
    labels: bins.labels,
    xTitle: words.axes.throws,
    yTitle: percent ? words.axes.share : words.axes.count,
    series: seenBesideExact(label, bars, showExact && expected, words.expected),
    marks: marked && runs !== 1 ? [mark('median'), mark('mean')] : [],
    yMax: percent
      ? roomAbove(Math.max(...chances))
      : 5 * Math.ceil((Math.max(...counts, ...expected) + 1) / 5),
    percent,
    tail: true,
    highlight: latest && Math.round(placeInBins(bins, latest)),
  };
}
