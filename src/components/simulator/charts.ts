import type { ChartProps } from '@components/charts/Chart';
import { histogramSpec } from '@components/charts/histogram-spec';
import { roomAbove, seenBesideExact } from '@components/charts/spec';
import { hitChance, throwsPerNumber } from '@lib/probability';
import { isOnWayBack, needAt, numbersFrom, placesOn, sum } from '@lib/rules';
import { describeRuns, MAX_RUNS, nameExperiment, type Findings } from '@lib/simulator';
import {
  countLongerThan,
  describeNextThrow,
  judgeNextThrow,
  nextThrowAfter,
} from '@lib/statistics';
import { formatPercent } from '@lib/language';
import { countOf } from '@lib/english';
import { describeRules } from '@lib/text';

/** "Still waiting" has at most about this many bars, however slow the dice. */
const MOST_BARS = 400;

/** `latest` is the length of a run that has just been watched. */
export function runsChart(findings: Findings, latest?: number): ChartProps {
  return {
    title: nameExperiment(findings.simulation.experiment),
    summary: describeRuns(findings),
    spec: histogramSpec({ ...findings, label: 'Simulated', latest }),
  };
}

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
      series: seenBesideExact('Simulated', shares, showExact && throws.map(exact.moreThan)),
      marks: [{ label: `after ${after}`, at: after / stride }],
      yMax: 1,
      percent: true,
    },
  };
}

/** How often the very next throw hit, after more and more misses. */
export function dueChart({ lengths, showExact, simulation }: Findings, after: number): ChartProps {
  const chance = hitChance(simulation.experiment.first, simulation.experiment.rules);
  const misses = [
    ...new Set(numbersFrom(0, 4).map((quarter) => Math.round((after * quarter) / 4))),
  ];
  const next = misses.map((count) => nextThrowAfter(lengths, count));
  const shares = next.map(({ hits, waiting }) => (waiting > 0 ? hits / waiting : null));
  const verdict = judgeNextThrow(next.at(-1)!, chance, showExact, simulation.runs < MAX_RUNS);
  return {
    title: 'Is it due?',
    summary: `${describeNextThrow(next.at(-1)!, after)} ${verdict}`,
    spec: {
      labels: misses.map(String),
      xTitle: 'Misses so far',
      yTitle: 'Next throw hit',
      series: seenBesideExact('Simulated', shares, showExact && misses.map(() => chance)),
      yMax: Math.min(1, roomAbove(chance * 1.3)),
      percent: true,
      labelEvery: 1,
    },
  };
}

export function spentChart({ simulation, showExact }: Findings): ChartProps {
  const {
    experiment: { rules },
    spent,
    runs,
  } = simulation;
  const places = placesOn(rules);
  const exact = throwsPerNumber(rules).map(Number);
  const means = places.map((place) => (runs > 0 ? spent[place]! / runs : null));
  const most = Math.max(...spent);
  const worst = spent.indexOf(most);
  const which = (): string =>
    `${needAt(worst, rules)}${isOnWayBack(worst, rules) ? ' on the way down' : ''}`;
  return {
    title: `Throws spent on each number. ${describeRules(rules)}`,
    summary:
      runs > 0
        ? `The ${which()} took the most: ${countOf(most / runs, 'throw')} a game, or ${formatPercent(most / sum([...spent]), 0)} of them all.`
        : 'Which number will take the most throws?',
    spec: {
      labels: places.map((place) => String(needAt(place, rules))),
      xTitle: 'Number needed',
      yTitle: 'Mean throws',
      series: seenBesideExact('Simulated', means, showExact && exact),
      yMax: roomAbove(Math.max(...exact)),
    },
  };
}
