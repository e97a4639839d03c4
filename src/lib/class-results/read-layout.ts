import { clipName } from '@lib/game';
import { sum, TOTALS } from '@lib/rules';
import { formatNumber } from '@lib/text';
import { faultIn, isNumber, type Cell, type Noun } from './cells';
import { headingsOf } from './columns';
import { cellAt, textOf, type Grid, type Row } from './grid';
import { kindOf, nameColumn } from './headings';
import { COUNTS, LONGEST_NAME, MOST_ROWS, TOO_MANY, type ClassResult, type Pool } from './pool';
import type { RowRole } from './row-roles';

/** A number is the count of that total. An unknown column must be given a role, or left out. */
export type ColumnRole = 'name' | 'numbering' | 'unused' | 'unknown' | 'frequency' | Noun | number;

/** One way to understand a sheet: what each row and each column is. */
export type Layout = { label: string; grid: Grid; rows: RowRole[]; columns: ColumnRole[] };

/** `problems` names the line of each cell that cannot be used, and `notes` each with no result. */
export type SheetReading = { results: ClassResult[]; problems: Map<Cell, string>; notes: string[] };

/** A total or a wait, and how often it came up. A whole tally's `row` stays a row of its own. */
type Seen = Readonly<{ name: string; value: number; times: number; row?: Row }>;

const TOO_OFTEN = `One pair’s counts of a total come to more than ${formatNumber(COUNTS.max)}.`;

/** A string is the limit that they pass. */
function gather(seen: readonly Seen[], pool: Pool): ClassResult[] | string {
  if (pool !== 'totals') {
    if (sum(seen.map(({ times }) => times)) > MOST_ROWS) return TOO_MANY;
    return seen.flatMap(({ name, value, times }) => Array(times).fill({ name, values: [value] }));
  }
  const tallies = new Map<unknown, { name: string; values: number[] }>();
  for (const { name, value, times, row = name } of seen) {
    if (!tallies.has(row)) tallies.set(row, { name, values: TOTALS.map(() => 0) });
    const { values } = tallies.get(row)!;
    if (value && (values[TOTALS.indexOf(value)]! += times) > COUNTS.max) return TOO_OFTEN;
  }
  return tallies.size > MOST_ROWS ? TOO_MANY : [...tallies.values()];
}

/** Gives the name that goes with a value in a row. */
function namer(headings: Row, names: number[], values: number[]): (row: Row, at: number) => string {
  const leading = names.filter((name) => name < values[0]!).length;
  return (row, column) => {
    // Where each pair has a column, its heading is their name.
    const { text } = cellAt(headings, column);
    if (!names.length)
      return values[1] && /^(?!throw|roll|go|trial)\D/i.test(text) && !kindOf(text) ? text : '';
    // Lists side by side have their own names. Bare numbers need headings: "Table 1 Pair 2".
    const own = leading ? names.filter((name) => name < column).slice(-leading) : names;
    const parts = own.flatMap((at) => [
      own[1] && isNumber(row[at]) ? headings[at]! : [],
      cellAt(row, at),
    ]);
    // As in a spreadsheet, an apostrophe in front only marks the rest as text.
    return textOf(parts.flat()).replace(/^'/, '');
  };
}

/** Follows the roles, whether they were proposed or chosen. It guesses nothing. */
export function readLayout({ grid, rows, columns }: Layout, pool: Pool): SheetReading {
  const noun = pool === 'totals' ? 'total' : 'wait';
  const having = (wanted: string): number[] =>
    columns.flatMap((role, at) => (role === wanted || typeof role === wanted ? at : []));
  // A throw written down twice, as its dice and as their total, counts once.
  const lead = ['number', 'frequency', 'die'].find((role) => having(role).length) ?? noun;
  const [leads, subjects, headings] = [having(lead), having(noun), headingsOf(grid.rows, rows)];
  const nameAt = namer(headings, having('name'), leads);
  const lengths = new Set(grid.rows.map(({ length }) => length));
  const [seen, problems, notes] = [[] as Seen[], new Map<Cell, string>(), [] as string[]];
  const check = (cell: Cell, kind: Noun, fault = faultIn(cell, kind)): number =>
    fault && problems.set(cell, `Line ${cell.line}: ${fault}`) ? NaN : cell.value;

  /** The total or wait that a cell stands for, and how many times. NaN is a fault. */
  const read = (row: Row, column: number, order: number): [value: number, times: number] => {
    const cell = cellAt(row, column);
    const other = cellAt(row, leads[order + 1]);
    if (lead === 'die' && order % 2 === 0 && textOf([cell, other]))
      return [check(cell, 'die') + check(other, 'die'), 1];
    if (lead === 'die' || !cell.text) return [0, 0];
    if (lead === noun) return [check(cell, noun), 1];
    const value = Number(columns[column]);
    const beside = cellAt(row, subjects.filter((each) => each < column).at(-1) ?? subjects[0]);
    const times = check(cell, 'count');
    return [times && check(value ? { ...cell, text: `${value}`, value } : beside, noun), times];
  };

  for (const at of having('unknown')) {
    const question = 'holds numbers, but what are they? Choose from its menu.';
    problems.set({ ...headings[at]! }, `${nameColumn(headings[at]!, at)} ${question}`);
  }
  for (const row of grid.rows.filter((_, at) => rows[at] === 'result')) {
    const spare = row.length - leads.at(-1)! - 1;
    const found = leads.map((column, order) => {
      const [value, times] = read(row, column, order);
      return { name: value ? nameAt(row, column) : '', value, times };
    });
    if (!textOf([...leads, ...subjects].map((at) => cellAt(row, at)))) {
      notes.push(`Line ${row[0]!.line}: the ${noun} is missing, so it adds nothing.`);
    } else if (lead !== 'number') {
      seen.push(...found.filter(({ value, times }) => value && times));
    } else if (grid.typed && spare && (spare < 0 || lengths.has(row.length - spare))) {
      check(row[0]!, noun, `it has ${row.length - leads[0]!} counts, not 11. Put 0 for none.`);
    } else if (!found.some(({ times }) => Number.isNaN(times))) {
      seen.push(...found.map((each) => ({ ...each, name: nameAt(row, leads[0]!), row })));
    }
  }

  const all = gather(seen, pool);
  if (typeof all === 'string')
    return { results: [], problems: new Map([[cellAt([]), all]]), notes };
  const tidy = (name: string): string =>
    name && clipName(name, LONGEST_NAME).replace(/ +/g, ' ').trim();
  return {
    results: all.map(({ name, values }) => ({ name: tidy(name), values })),
    problems,
    notes,
  };
}
