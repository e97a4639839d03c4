import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Chart } from '@components/charts/Chart';
import { seenBesideExact, type ChartSpec } from '@components/charts/spec';
import { countLongerThan } from '@lib/statistics';
import { numbersFrom } from '@lib/rules';
import { countOf, formatPercent } from '@lib/text';
import { nameExperiment, type Findings } from '@lib/simulator';

interface Props {
  findings: Findings;
  after: number;
  onChange(after: number): void;
}

function specOf(
  { lengths, seen, exact, showExact }: Findings,
  after: number,
  reach: number,
): ChartSpec {
  const throws = numbersFrom(0, reach);
  let waiting = seen?.runs ?? 0;
  const shares = throws.map((count) => (seen ? (waiting -= lengths[count]!) / seen.runs : null));
  return {
    labels: throws.map(String),
    xTitle: 'Throws',
    yTitle: 'Still waiting',
    series: seenBesideExact('Simulated', shares, showExact && throws.map(exact.moreThan)),
    marks: [{ label: `after ${after}`, at: after }],
    yMax: 1,
    percent: true,
  };
}

function summaryOf({ lengths, seen, exact, showExact }: Findings, after: number): string {
  const opening = `After ${countOf(after, 'throw')}`;
  const theory = showExact ? `The exact chance is ${formatPercent(exact.moreThan(after))}.` : '';
  if (!seen) return `${opening}, how many will still be waiting? ${theory}`;
  const share = formatPercent(countLongerThan(lengths, after) / seen.runs);
  return `${opening}, ${share} of the runs were still waiting. ${theory}`;
}

export function StillWaiting({ findings, after, onChange }: Props): JSX.Element {
  // A link can ask for more than the slider's usual end, which must then not shrink mid-drag.
  const [furthest, setFurthest] = useState(0);
  const reach = Math.max(findings.bins.end, after, furthest);
  const spec = useMemo(() => specOf(findings, after, reach), [findings, after, reach]);
  return (
    <>
      <label class="slider screen-only">
        <span>After {countOf(after, 'throw')}</span>
        <input
          type="range"
          autocomplete="off"
          min={0}
          max={reach}
          value={after}
          onInput={(event) => {
            setFurthest(reach);
            onChange(event.currentTarget.valueAsNumber);
          }}
        />
      </label>
      <Chart
        title={`${nameExperiment(findings.simulation.experiment)}: not yet over`}
        summary={summaryOf(findings, after)}
        spec={spec}
      />
    </>
  );
}
