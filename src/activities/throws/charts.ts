import type { ChartProps } from '@components/charts/Chart';
import { frequencySpec } from '@components/charts/frequency-spec';
import { roomAbove, type Series } from '@components/charts/spec';
import { POINTS_A_DECADE, pointsUpTo, type Proportion } from '@lib/experiment';
import { formatNumber, formatPercent, joinSentences } from '@lib/language';
import { chanceOfEvent, chancesOfTotals, outcomesOf, waysOfEvent } from '@lib/probability';
import { kitOf, totalsWith } from '@lib/rules';
import { describeTotals } from '@lib/statistics';
import type { Throws } from './throws';
import { words } from './words';

export function totalsChart(
  { rules, size, revealed, relative }: Throws,
  counts: readonly number[],
  ours?: readonly number[],
): ChartProps {
  const { chart } = words;
  const outcomes = totalsWith(kitOf(rules));
  return {
    title: chart.totalsOf(kitOf(rules)),
    summary:
      ours && size === 0
        ? joinSentences([describeTotals(ours, outcomes, 'ours'), words.willComputerAgree])
        : describeTotals(counts, outcomes),
    spec: frequencySpec({
      xTitle: chart.total,
      outcomes,
      tallies: [
        { label: chart.computer, counts },
        ...(ours ? [{ label: chart.ourClass, counts: ours }] : []),
      ],
      chances: revealed ? chancesOfTotals(rules) : undefined,
      relative: relative || (revealed && size === 0),
    }),
  };
}

function describeEvent({ event, rules, revealed }: Throws, seen?: Proportion): string {
  const theory = words.probabilityIs(waysOfEvent(event, rules), outcomesOf(rules));
  if (!seen) return revealed ? theory : words.howOftenWill(event);
  const found = words.cameUp(event, seen.hits, seen.throws);
  return joinSentences([found, revealed ? theory : words.whereWillItSettle]);
}

/** A proportion settling, on a scale of throws that grows tenfold at each step. */
export function settlingChart(
  state: Throws,
  track: readonly Proportion[],
  ours: readonly Proportion[] = [],
): ChartProps {
  const { chart } = words;
  const chance = chanceOfEvent(state.event, state.rules);
  const points = pointsUpTo(Math.max(state.size, ours.at(-1)?.throws ?? 0));
  const traceOf = (label: string, some: readonly Proportion[], second: boolean): Series => {
    const values = points.map((): number | null => null);
    for (const { hits, throws } of some)
      values[Math.round(Math.log10(throws) * POINTS_A_DECADE)] = hits / throws;
    return { label, kind: 'trace', values, second };
  };
  const series = [traceOf(chart.computer, track, false)];
  if (ours.length > 0) series.push(traceOf(chart.ourClass, ours, true));
  if (state.revealed)
    series.push({ label: chart.probability, kind: 'line', values: points.map(() => chance) });
  const rowsOf = (who: string, some: readonly Proportion[]): string[][] =>
    some.map(({ hits, throws }) => [
      who,
      formatNumber(throws),
      formatNumber(hits),
      formatPercent(hits / throws),
    ]);
  return {
    title: chart.settling(state.event),
    summary: describeEvent(state, track.at(-1)),
    spec: {
      labels: points.map((throws) => formatNumber(throws)),
      xTitle: chart.throwsSoFar,
      yTitle: chart.relativeFrequency,
      series,
      yMax: Math.min(1, roomAbove(Math.max(0.05, chance * 1.5))),
      percent: true,
      labelEvery: POINTS_A_DECADE,
      table: {
        headings: [chart.thrownBy, chart.throws, chart.frequency, chart.relativeFrequency],
        rows: [...rowsOf(chart.computer, track), ...rowsOf(chart.ourClass, ours)],
      },
    },
  };
}
