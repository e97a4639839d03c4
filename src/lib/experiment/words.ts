import { nameEvent } from '@lib/events';
import { outcomesOf, waysOfEvent } from '@lib/probability';
import { formatNumber, formatPercent, formatShort } from '@lib/language';
import { capitalise, countOf } from '@lib/english';
import type { Proportion } from './sample';
import type { ExperimentState } from './state';

export function describeEvent(
  { event, rules, revealed }: ExperimentState,
  seen?: Proportion,
): string {
  const [ways, outcomes] = [waysOfEvent(event, rules), outcomesOf(rules)];
  const theory = `The probability is ${formatNumber(ways)} in ${formatNumber(outcomes)}, or ${formatPercent(ways / outcomes)}.`;
  if (!seen) return revealed ? theory : `How often will ${nameEvent(event)} come up?`;
  const found = `${capitalise(nameEvent(event))} came up ${countOf(seen.hits, 'time')} in ${formatNumber(seen.throws)}`;
  return `${found}, or ${formatPercent(seen.hits / seen.throws)}. ${revealed ? theory : 'Where will it settle?'}`;
}

/** A row for each measure, and in it a cell for each thrower. */
export function eventRows(
  { event, rules, revealed }: ExperimentState,
  throwers: readonly Proportion[],
): string[][] {
  const chance = waysOfEvent(event, rules) / outcomesOf(rules);
  const row = (name: string, cell: (each: Proportion) => string): string[] => [
    name,
    ...throwers.map(cell),
  ];
  return [
    row('Throws', ({ throws }) => formatNumber(throws)),
    row('Frequency', ({ hits }) => formatNumber(hits)),
    row('Expected frequency', ({ throws }) => (revealed ? formatShort(throws * chance) : '?')),
    row('Relative frequency', ({ hits, throws }) =>
      throws > 0 ? formatPercent(hits / throws, 2) : '–',
    ),
    row('Probability', () => (revealed ? formatPercent(chance, 2) : '?')),
  ];
}
