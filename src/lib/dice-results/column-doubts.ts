import { sum, TOTALS } from '@lib/rules';
import { nameColumn, type Doubt } from '@lib/spreadsheet';
import { isAbsent, meansNumber, valueIn, type Noun } from './cells';
import { areOneSeries, type Layout, type Picked } from './layouts';
import { addersAmong, countsUp, followsTheory, neverFalls } from './patterns';
import type { Pool } from './pool';
import type { Column, Survey } from './survey';
import { isDerived } from './vocabulary';

/** A doubt, and whether the proposal leaves out what it is about. */
export type Finding = Doubt & { readonly untick?: boolean };

/** A proposal as it is being checked. */
export interface Draft {
  readonly survey: Survey;
  readonly layout: Layout;
  readonly pool: Pool;
  readonly picked: Picked;
  /** In `down`, the columns that list the totals or waits. */
  readonly keys: readonly Column[];
  /** The other ticked columns, and what each of their cells is. */
  readonly values: readonly Column[];
  readonly noun: Noun;
}

const about = ({ at, heading }: Column, what: string, untick?: boolean): Finding => ({
  column: at,
  text: `${nameColumn(at, heading)} ${what}`,
  untick,
});

/** Numbers that would be left out, with no heading to say why. */
function leftOut(
  { survey, picked, layout, pool }: Draft,
  cellsOf: (column: Column) => string[],
): Finding[] {
  return survey.columns.flatMap((column) => {
    const { kind } = column;
    const holdsNumbers = cellsOf(column).some(
      (cell) => meansNumber(cell) && valueIn(cell, 'count') !== 0,
    );
    const isLabel = kind === 'name' || kind === 'numbering' || kind === 'other' || kind === 'need';
    const counts = layout === 'list' && (kind === 'frequency' || kind === 'count');
    // Beside a count it may be the class's own, and beside totals it may be what counts them.
    const rival =
      kind === 'summary' &&
      (layout === 'down' ? !isDerived(column.heading) : layout === 'list' && pool === 'totals');
    const excused = picked.headed
      ? !!kind && !counts && !rival
      : isLabel && (layout !== 'down' || kind !== 'name');
    return holdsNumbers && !excused && !picked.columns.includes(column)
      ? about(column, 'holds numbers, and is left out. Tick it if they are results.')
      : [];
  });
}

/** A tally beside its frequency, or a total beside its dice, should say the same. */
function disagreeing(
  { survey, layout, values }: Draft,
  cellsOf: (column: Column) => string[],
): Finding[] {
  const [kind, noun] =
    layout === 'dice' ? (['total', 'total'] as const) : (['tally', 'count'] as const);
  const twin = survey.columns.find((each) => each.kind === kind && !values.includes(each));
  if (!twin || values.length !== { dice: 2, down: 1, list: 0, across: 0 }[layout]) return [];
  const own = values.map(cellsOf);
  const differs = cellsOf(twin).some((cell, row) => {
    const value = own.reduce((all, cells) => all + (valueIn(cells[row]!, 'count') || 0), 0);
    return (
      !isAbsent(cell) &&
      valueIn(cell, noun) !== value &&
      (value === 0 || !Number.isNaN(valueIn(cell, noun)))
    );
  });
  return differs ? [about(twin, 'does not agree with the numbers beside it.')] : [];
}

/** `rows` are the places, below the headings, of the rows that may be results. */
export function columnDoubts(draft: Draft, rows: readonly number[]): Finding[] {
  const { layout, picked, keys, values, noun } = draft;
  const cellsOf = ({ cells }: Column): string[] => rows.map((row) => cells[row]!);
  const numbers = values.map((column) => cellsOf(column).map((cell) => valueIn(cell, noun) || 0));
  const totals =
    draft.pool === 'totals' && keys.length === 1
      ? cellsOf(keys[0]!).map((cell) => valueIn(cell, 'total'))
      : [];
  const spare = layout === 'across' && values.length > TOTALS.length;
  const mayAdd = layout !== 'dice' && values.length > 2 && (rows.length > 1 || !picked.headed);
  // Among eleven small counts, only a sum of them all is more than chance.
  const addsAll = (at: number): boolean =>
    sum(numbers[at]!) > 5 &&
    rows.every((_, row) => 2 * numbers[at]![row]! === sum(numbers.map((each) => each[row]!)));
  const adders =
    layout === 'across'
      ? new Set([0, values.length - 1].filter(addsAll))
      : mayAdd
        ? addersAmong(numbers)
        : new Set();
  const longRun =
    spare || (!picked.headed && values.length > 1 && layout !== 'across')
      ? 2
      : picked.headed
        ? 5
        : 3;

  const patterns = values.flatMap((column, at): Finding[] => {
    const own = numbers[at]!;
    if (column.total) return [];
    if (
      own.length >= longRun &&
      countsUp(own) &&
      (layout !== 'across' || at === 0) &&
      (layout !== 'down' || !picked.headed)
    )
      return [about(column, 'counts up, like a numbering.', values.length > 1)];
    if (adders.has(at)) return [about(column, 'adds up other columns.', true)];
    if (layout === 'down' && followsTheory(own, totals))
      return [about(column, 'has just the shape of the theory.', values.length > 1)];
    if (layout === 'down' && neverFalls(own))
      return [about(column, 'never falls, like a running total.', values.length > 1)];
    if (layout === 'across' && rows.length > 0 && cellsOf(column).every(isAbsent))
      return [about(column, 'is empty. It is taken as counts of none.')];
    const oneDie = noun === 'total' && own.length > 5 && own.every((each) => each <= 6);
    return oneDie ? [about(column, 'has nothing over 6, as if it were one die.')] : [];
  });

  const several = layout === 'list' || (layout === 'down' && picked.headed);
  const unalike = several && values.length > 1 && !(values[0]!.heading && areOneSeries(values));
  const tooManyDice = layout === 'dice' && values.length > 2;
  const general =
    unalike || tooManyDice
      ? [{ text: 'Several columns hold numbers. Untick any that are not results.' }]
      : [];
  return [...patterns, ...general, ...leftOut(draft, cellsOf), ...disagreeing(draft, cellsOf)];
}
