import { clipName } from '@lib/game';
import { sum, TOTALS } from '@lib/rules';
import { faultIn, isNumber, type Cell, type Noun } from './cells';
import { headingsOf } from './columns';
import { cellAt, textOf, type Grid, type Row } from './grid';
import { kindOf } from './headings';
import { COUNTS, LONGEST_NAME, MOST_ROWS, TOO_MANY, type ClassResult, type Pool } from './pool';
import type { RowRole } from './row-roles';

/** A number is the count of that total. */
export type ColumnRole = 'name' | 'numbering' | 'unused' | 'frequency' | Noun | number;

/** One way to understand a sheet: what each row and each column is. */
export type Layout = { label: string; grid: Grid; rows: RowRole[]; columns: ColumnRole[] };

/** `problems` names the line of each cell that cannot be used, and `notes` each with no result. */
export type SheetReading = { results: ClassResult[]; problems: Map<Cell, string>; notes: string[] };

/** A total or a wait, and how often it came up. A whole tally's `row` stays a row of its own. */
type Seen = Readonly<{ name: string; value: number; times: number; row?: Row }>;

/** Nothing if there are too many. */
function gather(seen: readonly Seen[], pool: Pool): ClassResult[] | undefined {
  if (pool !== 'totals') {
    if (sum(seen.map(({ times }) => times)) > MOST_ROWS) return undefined;
    return seen.flatMap(({ name, value, times }) => Array(times).fill({ name, values: [value] }));
  }
  const tallies = new Map<unknown, { name: string; values: number[] }>();
  for (const { name, value, times, row = name } of seen) {
    if (!tallies.has(row)) tallies.set(row, { name, values: TOTALS.map(() => 0) });
    if ((tallies.get(row)!.values[TOTALS.indexOf(value)]! += times) > COUNTS.max) return undefined;
  }
  return tallies.size > MOST_ROWS ? undefined : [...tallies.values()];
}

/** Follows the roles, whether they were proposed or chosen. It guesses nothing. */
export function readLayout({ grid, rows, columns }: Layout, pool: Pool): SheetReading {
  const noun = pool === 'totals' ? 'total' : 'wait';
  const having = (wanted: string): number[] =>
    columns.flatMap((role, at) => (role === wanted || typeof role === wanted ? at : []));
  const [names, dice, counts] = [having('name'), having('die'), having('number')];
  const [subjects, frequencies] = [having(noun), having('frequency')];
  const headings = headingsOf(grid.rows, rows);
  // Where each pair has a column, its heading is their name.
  const several = !names.length && (frequencies.length || subjects.length) > 1;
  const isName = (text: string): boolean => /^(?!throw|roll|go|trial)\D/i.test(text);
  const owners = headings.map(({ text }) => several && isName(text) && !kindOf(text) && text);
  const lengths = new Set(grid.rows.map(({ length }) => length));
  const [seen, problems, notes] = [[] as Seen[], new Map<Cell, string>(), [] as string[]];
  const sound = (cell: Cell, kind: Noun, fault = faultIn(cell, kind)): boolean =>
    !(fault && problems.set(cell, `Line ${cell.line}: ${fault}`));
  const countIn = (cell: Cell): number =>
    !cell.text ? 0 : sound(cell, 'count') ? cell.value : NaN;

  for (const row of grid.rows.filter((_, at) => rows[at] === 'result')) {
    const at = (column?: number): Cell => cellAt(row, column);
    // Bare numbers need their headings to tell them apart: "Table 1 Pair 2".
    const part = (each: number): Row =>
      names[1] && isNumber(at(each)) ? [headings[each]!, at(each)] : [at(each)];
    // As in a spreadsheet, an apostrophe in front only marks the rest as text.
    const name = textOf(names.flatMap(part)).replace(/^'/, '');
    const whole = counts.length > 0 ? row : undefined;
    const add = (column: number, value: number, times: number = 1): void =>
      void seen.push({ name: owners[column] || name, value, times, row: whole });

    if (!textOf([...counts, ...dice, ...subjects].map(at)) && !textOf(frequencies.map(at))) {
      notes.push(`Line ${at().line}: the ${noun} is missing, so it adds nothing.`);
    } else if (counts.length > 0) {
      const [written, spare] = [row.length - counts[0]!, row.length - counts.at(-1)! - 1];
      const uneven = grid.typed && (spare < 0 || (spare > 0 && lengths.has(row.length - spare)));
      if (uneven) sound(at(), noun, `it has ${written} counts, not 11. Put 0 for none.`);
      if (uneven || counts.map(at).map(countIn).some(Number.isNaN)) continue;
      for (const column of counts) {
        const [value, times] = [Number(columns[column]), countIn(at(column))];
        const fault = faultIn({ ...at(column), text: `${value}`, value }, noun);
        if (fault) sound(at(column), noun, times ? fault : '');
        else add(column, value, times);
      }
    } else if (frequencies.length > 0) {
      for (const column of frequencies) {
        const subject = at(subjects.filter((each) => each < column).at(-1) ?? subjects[0]);
        if (countIn(at(column)) && sound(subject, noun))
          add(column, subject.value, at(column).value);
      }
    } else if (dice.length > 0) {
      for (let first = 0; first < dice.length; first += 2) {
        const pair = [at(dice[first]), at(dice[first + 1])];
        if (textOf(pair) && pair.every((die) => sound(die, 'die')))
          add(-1, pair[0]!.value + pair[1]!.value);
      }
    } else {
      for (const each of subjects)
        if (at(each).text && sound(at(each), noun)) add(each, at(each).value);
    }
  }

  const tidy = (name: string): string =>
    name && clipName(name, LONGEST_NAME).replace(/ +/g, ' ').trim();
  const results = gather(seen, pool)?.map(({ name, values }) => ({ name: tidy(name), values }));
  if (results) return { results, problems, notes };
  return { results: [], problems: new Map([[cellAt([]), TOO_MANY]]), notes };
}
