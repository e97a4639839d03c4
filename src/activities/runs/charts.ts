import type { ChartProps } from '@components/charts/Chart';
import { histogramSpec } from '@components/charts/histogram-spec';
import { roomAbove, seenBesideExact } from '@components/charts/spec';
import { hitChance, throwsPerNumber } from '@lib/probability';
import { isOnWayBack, needAt, numbersFrom, placesOn, sum } from '@lib/rules';
import { joinSentences } from '@lib/language';
import { MAX_RUNS } from '@lib/simulator';
import { describeNextThrow, judgeNextThrow, nextThrowAfter } from '@lib/statistics';
import { describeRuns, nameExperiment, type Findings } from './findings';
import { words } from './words';

/** `latest` is the length of a run that has just been watched. */
export function runsChart(findings: Findings, latest?: number): ChartProps {
  return {
    title: nameExperiment(findings.simulation.experiment),
    summary: describeRuns(findings),
    spec: histogramSpec({ ...findings, label: words.chart.simulated, latest }),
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
    title: words.isItDue,
    summary: joinSentences([describeNextThrow(next.at(-1)!, after), verdict]),
    spec: {
      labels: misses.map(String),
      xTitle: words.chart.missesSoFar,
      yTitle: words.chart.nextThrowHit,
      series: seenBesideExact(words.chart.simulated, shares, showExact && misses.map(() => chance)),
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
  const share = most / sum([...spent]);
  return {
    title: words.chart.spent(rules),
    summary:
      runs > 0
        ? words.tookMost(needAt(worst, rules), isOnWayBack(worst, rules), most / runs, share)
        : words.whichTakesMost,
    spec: {
      labels: places.map((place) => String(needAt(place, rules))),
      xTitle: words.chart.numberNeeded,
      yTitle: words.chart.meanThrows,
      series: seenBesideExact(words.chart.simulated, means, showExact && exact),
      yMax: roomAbove(Math.max(...exact)),
    },
  };
}
