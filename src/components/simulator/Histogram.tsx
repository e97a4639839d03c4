import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Chart } from '@components/charts/Chart';
import { histogramSpec } from '@components/charts/histogram-spec';
import { countLongerThan } from '@lib/statistics';
import { countOf, formatNumber, formatShort } from '@lib/text';
import { nameExperiment, type Findings } from '@lib/simulator';

function summaryOf({ seen, exact, showExact, bins, lengths }: Findings): string {
  if (seen?.runs === 1) return `The first run took ${countOf(seen.mean, 'throw')}. Will the next?`;
  if (seen) {
    const beyond = countLongerThan(lengths, bins.end);
    const tail =
      beyond > 0
        ? ` The last bar holds the ${formatNumber(beyond)} that took over ${bins.end}.`
        : '';
    return `The mean was ${countOf(seen.mean, 'throw')}, and half were over within ${seen.median}.${tail}`;
  }
  return showExact
    ? `The line is what to expect: a mean of ${formatShort(exact.mean)} throws, with half over within ${exact.median}.`
    : 'What shape will the bars make? Where will the tallest be?';
}

/** `latest` is the length of a run that has just been watched. */
export function Histogram({
  findings,
  latest,
}: {
  findings: Findings;
  latest?: number;
}): JSX.Element {
  const spec = useMemo(
    () => histogramSpec({ ...findings, label: 'Simulated', latest }),
    [findings, latest],
  );
  const title = nameExperiment(findings.simulation.experiment);
  return <Chart title={title} summary={summaryOf(findings)} spec={spec} />;
}
