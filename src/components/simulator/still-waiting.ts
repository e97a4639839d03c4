import { nameExperiment, words, type Findings } from '@activities/runs';
import type { ChartProps } from '@components/charts/Chart';
import { seenBesideExact } from '@components/charts/spec';
import { countOf } from '@lib/english';
import { formatPercent } from '@lib/language';
import { numbersFrom } from '@lib/rules';
import { countLongerThan } from '@lib/statistics';

/** It has at most about this many bars, however slow the dice. */
const MOST_BARS = 400;

export function stillWaitingChart(findings: Findings, after: number, reach: number): ChartProps {
  const { lengths, seen, exact, showExact, simulation } = findings;
  const stride = 10 ** Math.max(0, Math.ceil(Math.log10(reach / MOST_BARS)));
  const throws = numbersFrom(0, Math.ceil(reach / stride)).map((bar) => bar * stride);
  let waiting = seen?.runs ?? 0;
  const left = lengths.map((count) => (waiting -= count));
  const shares = throws.map((count) => (seen ? (left[count] ?? 0) / seen.runs : null));
  const chance = formatPercent(exact.moreThan(after));
  const theory = showExact && seen ? `The exact chance is ${chance}.` : '';
  const found = seen
    ? `${formatPercent(countLongerThan(lengths, after) / seen.runs)} of the runs were still waiting.`
    : showExact
      ? `the chance of still waiting is ${chance}.`
      : 'how many will still be waiting?';
  return {
    title: `${nameExperiment(simulation.experiment)}: not yet over`,
    summary: `After ${countOf(after, 'throw')}, ${found} ${theory}`,
    spec: {
      labels: throws.map(String),
      xTitle: 'Throws',
      yTitle: 'Still waiting',
      series: seenBesideExact(
        words.chart.simulated,
        shares,
        showExact && throws.map(exact.moreThan),
      ),
      marks: [{ label: `after ${after}`, at: after / stride }],
      yMax: 1,
      percent: true,
    },
  };
}
