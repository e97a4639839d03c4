import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Chart } from '@components/charts/Chart';
import { roomAbove, seenBesideExact, type ChartSpec } from '@components/charts/spec';
import { throwsPerNumber } from '@lib/probability';
import { numbersFrom, sum } from '@lib/rules';
import { countOf, formatPercent, nameStepRule } from '@lib/text';
import type { Findings } from '@lib/simulator';

function specOf({ simulation: { experiment, spent, runs }, showExact }: Findings): ChartSpec {
  const needs = numbersFrom(1, experiment.last);
  const exact = throwsPerNumber(experiment.rules).map(Number);
  const means = needs.map((need) => (runs > 0 ? spent[need]! / runs : null));
  return {
    labels: needs.map(String),
    xTitle: 'Number needed',
    yTitle: 'Mean throws',
    series: seenBesideExact('Simulated', means, showExact && exact),
    yMax: roomAbove(Math.max(...exact)),
  };
}

function summaryOf({ simulation: { spent, runs } }: Findings): string {
  if (runs === 0) return 'Which number will take the most throws?';
  const most = Math.max(...spent);
  const share = formatPercent(most / sum([...spent]), 0);
  return `The ${spent.indexOf(most)} took the most: ${countOf(most / runs, 'throw')} a game, or ${share} of them all.`;
}

export function WhereThrowsWent({ findings }: { findings: Findings }): JSX.Element {
  const spec = useMemo(() => specOf(findings), [findings]);
  const title = `Throws spent on each number, ${nameStepRule(findings.simulation.experiment.rules)}`;
  return <Chart title={title} summary={summaryOf(findings)} spec={spec} />;
}
