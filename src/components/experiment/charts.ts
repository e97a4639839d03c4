import type { ChartProps } from '@components/charts/Chart';
import { frequencySpec } from '@components/charts/frequency-spec';
import { roomAbove, type Series } from '@components/charts/spec';
import { nameEvent } from '@lib/events';
import {
  describeEvent,
  POINTS_A_DECADE,
  pointsUpTo,
  type ExperimentState,
  type Proportion,
} from '@lib/experiment';
import { chanceOfEvent, chancesOfTotals } from '@lib/probability';
import { kitOf, TOTALS, totalsWith } from '@lib/rules';
import { describeTotals } from '@lib/statistics';
import { formatNumber, formatPercent } from '@lib/language';
import { describeKit } from '@lib/text';

export const COMPUTER = 'Computer';
export const CLASS = 'Our class';

export function totalsChart(
  state: ExperimentState,
  counts: readonly number[],
  ours?: readonly number[],
): ChartProps {
  const { rules, revealed, relative } = state;
  const outcomes = totalsWith(kitOf(rules));
  const tallies = [{ label: COMPUTER, counts }, ...(ours ? [{ label: CLASS, counts: ours }] : [])];
  const chances = revealed ? chancesOfTotals(rules) : undefined;
  const onlyOurs = ours && state.throws === 0;
  return {
    title: `Totals of ${describeKit(kitOf(rules))}`,
    summary: onlyOurs
      ? `${describeTotals(ours, TOTALS).replace('In', 'In our')} Will the computer agree?`
      : describeTotals(counts, outcomes),
    spec: frequencySpec({
      xTitle: 'Total',
      outcomes,
      tallies,
      chances,
      relative: relative || (revealed && state.throws === 0),
    }),
  };
}

/** A proportion settling, on a scale of throws that grows tenfold at each step. */
export function settlingChart(
  state: ExperimentState,
  track: readonly Proportion[],
  ours: readonly Proportion[] = [],
): ChartProps {
  const chance = chanceOfEvent(state.event, state.rules);
  const points = pointsUpTo(Math.max(state.throws, ours.at(-1)?.throws ?? 0));
  const traceOf = (label: string, some: readonly Proportion[], second: boolean): Series => {
    const values = points.map((): number | null => null);
    for (const { hits, throws } of some)
      values[Math.round(Math.log10(throws) * POINTS_A_DECADE)] = hits / throws;
    return { label, kind: 'trace', values, second };
  };
  const series = [traceOf(COMPUTER, track, false)];
  if (ours.length > 0) series.push(traceOf(CLASS, ours, true));
  if (state.revealed)
    series.push({ label: 'Probability', kind: 'line', values: points.map(() => chance) });
  const rowsOf = (who: string, some: readonly Proportion[]): string[][] =>
    some.map(({ hits, throws }) => [
      who,
      formatNumber(throws),
      formatNumber(hits),
      formatPercent(hits / throws),
    ]);
  return {
    title: `Relative frequency of ${nameEvent(state.event)}`,
    summary: describeEvent(state, track.at(-1)),
    spec: {
      labels: points.map((throws) => formatNumber(throws)),
      xTitle: 'Throws so far',
      yTitle: 'Relative frequency',
      series,
      yMax: Math.min(1, roomAbove(Math.max(0.05, chance * 1.5))),
      percent: true,
      labelEvery: POINTS_A_DECADE,
      table: {
        headings: ['Thrown by', 'Throws', 'Frequency', 'Relative frequency'],
        rows: [...rowsOf(COMPUTER, track), ...rowsOf(CLASS, ours)],
      },
    },
  };
}
