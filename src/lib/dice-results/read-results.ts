// Turns ticked rows and columns into results.
import { clipName } from '@lib/engine';
import { TOTALS } from '@lib/rules';
import {
  cellAt,
  MOST_ROWS,
  ticked,
  TOO_MANY,
  type Doubt,
  type Found,
  type Row,
  type Ticks,
} from '@lib/spreadsheet';
import { faultIn, isAbsent, meansNumber, valueIn, type Noun } from './cells';
import { keyColumns, nounOf, type Layout } from './layouts';
import { COUNTS, LONGEST_NAME, type ClassResult, type Pool } from './pool';
import type { Column, Survey } from './survey';
import { totalIn } from './vocabulary';

/** In `down`, the ticked columns that list the totals or waits. */
export function keysAmong(survey: Survey, columns: readonly Column[], pool: Pool): Column[] {
  const keys = keyColumns(survey, pool).filter((each) => columns.includes(each));
  return keys.length > 0 && keys.length < columns.length ? keys : columns.slice(0, 1);
}

const nearest = (columns: readonly Column[], { at }: Column): Column =>
  columns.filter((each) => each.at < at).at(-1) ?? columns[0]!;

/** The way to find whose a cell is: from the names to its left, or else from its heading. */
function namer(
  { columns }: Survey,
  used: readonly Column[],
  values: readonly Column[],
): (row: Row, column: Column) => string {
  const unused = columns.filter((each) => !used.includes(each));
  const headed = unused.filter(({ kind }) => kind === 'name');
  const names =
    headed.length > 0
      ? headed
      : unused.filter(
          (each) =>
            [undefined, 'total', 'result'].includes(each.kind) &&
            !each.numeric &&
            !each.cells.every(isAbsent),
        );
  const own = new Map(
    values.map((column) => {
      const last = nearest(names, column);
      return [
        column,
        names.filter(
          (each) => each.at <= last.at && !values.some(({ at }) => at > each.at && at < last.at),
        ),
      ];
    }),
  );
  return (row, column) => {
    const parts = own.get(column)!.map(({ at, heading }) => {
      const cell = cellAt(row, at);
      return heading && !/name/i.test(heading) && meansNumber(cell)
        ? `${heading} ${cell}`
        : cell.replace(/^'/, '');
    });
    const byHeading = names.length === 0 && values.length > 1 && !column.kind && !column.total;
    return clipName(byHeading ? column.heading : parts.join(' ').trim(), LONGEST_NAME);
  };
}

export function readResults(
  survey: Survey,
  { layout, rows, columns }: Ticks<Layout>,
  pool: Pool,
): Found<ClassResult> {
  const used = survey.columns.filter(({ at }) => columns[at]);
  const keys = layout === 'down' ? keysAmong(survey, used, pool) : [];
  const values = used.filter((each) => !keys.includes(each));
  const byHeading = values.every(({ total }) => TOTALS.includes(total!));
  const refuse = (text: string): Found<ClassResult> => ({ items: [], faults: [{ text }] });
  if (values.length === 0) return refuse('Tick the columns that hold the results.');
  if (layout === 'across' && !byHeading && values.length !== TOTALS.length)
    return refuse(
      `${values.length} columns are ticked. Tick the eleven that count the totals 2 to 12.`,
    );
  if (layout === 'dice' && values.length % 2 === 1)
    return refuse('Tick two columns, one for each die.');

  const nameOf = namer(survey, used, values);
  const items: { name: string; values: number[] }[] = [];
  const tallies = new Map<string, number[]>();
  const faults: Doubt[] = [];
  let tooMany = false;
  const add = (name: string, value: number, times: number = 1, tally: string = name): void => {
    tooMany ||= pool !== 'totals' && items.length + times > MOST_ROWS;
    if (times === 0 || tooMany) return;
    if (pool !== 'totals')
      for (let time = 0; time < times; time++) items.push({ name, values: [value] });
    else {
      if (!tallies.has(tally))
        items.push({
          name,
          values: tallies
            .set(
              tally,
              TOTALS.map(() => 0),
            )
            .get(tally)!,
        });
      tallies.get(tally)![value - TOTALS[0]!]! += times;
    }
  };

  for (const place of ticked(rows)) {
    const row = survey.sheet.rows[place]!;
    const isBlank = ({ at }: Column): boolean => isAbsent(cellAt(row, at));
    /** NaN, with a fault, if it cannot be read. */
    const read = ({ at }: Column, noun: Noun, cell: string = cellAt(row, at)): number => {
      const fault = faultIn(cell, noun);
      if (fault) faults.push({ row: place, column: at, text: `Line ${row.line}: ${fault}` });
      return fault ? NaN : valueIn(cell, noun);
    };
    const filled = values.filter((each) => !isBlank(each));

    if (layout === 'across' && filled.length > 0) {
      const counts = values.map((each) =>
        /^[-–—]?$/.test(cellAt(row, each.at)) ? 0 : read(each, 'count'),
      );
      if (counts.some(Number.isNaN)) continue;
      const name = nameOf(row, values[0]!);
      counts.forEach((count, at) =>
        add(name, byHeading ? values[at]!.total! : TOTALS[at]!, count, String(place)),
      );
    }
    for (const column of layout === 'down' ? filled : []) {
      const times = read(column, 'count');
      const key = nearest(keys, column);
      const cell = cellAt(row, key.at);
      const value =
        times > 0
          ? read(key, nounOf(pool), String((pool === 'totals' && totalIn(cell)) || cell))
          : NaN;
      if (value)
        add(
          nameOf(row, column),
          value,
          times,
          `${nameOf(row, column)} ${keys.length === 1 ? column.at : ''}`,
        );
    }
    for (const column of layout === 'list' ? filled : []) {
      const value = read(column, nounOf(pool));
      if (value) add(nameOf(row, column), value);
    }
    for (let at = 0; layout === 'dice' && at < values.length; at += 2) {
      const dice = values.slice(at, at + 2);
      const total = dice.every(isBlank) ? NaN : read(dice[0]!, 'die') + read(dice[1]!, 'die');
      if (total)
        add(
          values.some(({ kind }) => kind) || !dice[0]!.heading ? nameOf(row, dice[0]!) : '',
          total,
        );
    }
  }
  if (tooMany) return refuse(TOO_MANY);
  const tooLarge = [...tallies.values()].some((counts) =>
    counts.some((count) => count > COUNTS.max),
  );
  return tooLarge
    ? refuse('A count comes to more than 1,000,000, which is the most for one row.')
    : { items, faults };
}
