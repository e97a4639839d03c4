import { isMarks, isWords, type Cell } from './cells';
import { fractionsIn, isWorkedOut, meanOf, mostly } from './checks';
import { cellAt, columnsOf, numbersOf, textOf, widthOf, type Row } from './grid';
import { kindOf, sumsUp } from './headings';
import type { RowRole } from './row-roles';

/** `cells` are those in the rows of results. A column of values is yet to be told what they are. */
export interface Column {
  at: number;
  heading: Cell;
  kind: string;
  cells: Row;
  numbers: number[];
  role: 'name' | 'numbering' | 'unused' | 'unknown' | 'values';
}

/** One way to read some columns: those to which it gives each role. */
export type Way = { all: Column[]; label: string; roles: Record<string, Column[]> };

/** For each column, the lowest heading above the results that is not a unit in brackets. */
export function headingsOf(rows: readonly Row[], roles: readonly RowRole[]): Row {
  const end = [...roles, 'result'].indexOf('result');
  const above = rows.filter((_, at) => roles[at] === 'heading' && at < end).reverse();
  const lowest = (cells: Row): Cell => cells.find(({ text }) => /^[^(]/.test(text)) ?? cellAt([]);
  return columnsOf(above, widthOf(rows)).map(lowest);
}

/** In a sheet of one line, a slip fills its column. It is told from a name by its place. */
function holdsWords({ cells, numbers, at, kind }: Column, all: Column[]): boolean {
  // One "1-2" is a hedged number, but a column of them names the pairs.
  if (!kind && cells[1] && !numbers.length && cells.every(({ text }) => text.includes('-')))
    return true;
  if (cells.filter(isWords).length <= numbers.length) return false;
  const [before, after] = [all[at - 1], all[at + 1]];
  if (cells.length > 1 || !before?.numbers.length) return true;
  if (kind) return kind !== before.kind;
  return !after?.numbers.length || /^\p{Lu}\p{Ll}|^\p{Lo}/u.test(cells[0]!.text);
}

/** After other numbers, fractions are shares or means. One alone before a number is a slip. */
function holdsShares({ cells, numbers, at }: Column, all: Column[]): boolean {
  const isSlip = fractionsIn(cells) < 2 && !!all[at + 1]?.numbers.length;
  const follows = all.slice(0, at).some((column) => column.numbers.length > 0);
  return follows && !isSlip && mostly(numbers, (n) => n % 1 > 0);
}

/** 1, 2, 3…, perhaps with a gap, a number repeated, or a fresh start for each pair. */
function isNumbering({ numbers, kind, heading }: Column, next: Column, fewest: number): boolean {
  const steps = numbers.filter((value, at) => value === numbers[at - 1]! + 1).length + 1;
  // A table of totals starts at 2, or at 1 with nothing beside it.
  const listsTotals = numbers.length === 12 && next.cells[0]!.value === 0;
  if (numbers[0] === 2 || (listsTotals && steps === 12)) return false;
  const numbersWaits = /^wait$/i.test(heading.text) && next.kind === 'wait' && numbers[0] === 1;
  if (kind === 'numbering' || numbersWaits) return steps * 2 > numbers.length;
  const orderly = numbers.every((n, at) => n === 1 || [0, 1].includes(n - numbers[at - 1]!));
  const rises = steps >= Math.max(fewest, numbers.length * 0.7);
  return !kind && numbers[0] === 1 && (rises || (orderly && steps > 2 && numbers.length > 5));
}

/** The last column may sum up the others, with or without a first that names or numbers them. */
function roleOfLast(
  { cells, kind, heading }: Column,
  parts: Column[],
  before: Column[],
): Column['role'] {
  const isFrom = (some: Column[], work?: typeof meanOf): boolean =>
    !!some[1] &&
    !!(cells[1] || kind || some[9]) &&
    isWorkedOut(
      cells,
      some.map((one) => one.cells),
      work,
    );
  if (isFrom(parts) || isFrom(before) || (cells[4] && isFrom(parts.slice(1)))) return 'unused';
  if (fractionsIn(cells) && isFrom(parts, meanOf)) return 'unused';
  const isOdd = parts[1] && parts.every((part) => part.heading.text !== heading.text);
  return isOdd && sumsUp(heading.text) ? 'unknown' : 'values';
}

/** Sets apart the columns that hold no results: names, numbering, remarks and sums. */
export function sortColumns(rows: readonly Row[], roles: readonly RowRole[]): Column[] {
  const headings = headingsOf(rows, roles);
  const results = rows.filter((_, at) => roles[at] === 'result');
  const all = columnsOf(results, headings.length).map((cells, at): Column => {
    const [heading, numbers] = [headings[at]!, numbersOf(cells)];
    return { at, heading, kind: kindOf(heading.text), cells, numbers, role: 'unused' };
  });
  const isWordy = (one: Column): boolean => holdsWords(one, all) || holdsShares(one, all);
  // A little table of means and such often stands to one side.
  const isAside = ({ at }: Column): boolean =>
    at > 1 && all[at - 1]!.cells.some(({ text }) => sumsUp(text));
  const inUse = all.filter(({ kind, cells }) => (kind ? kind !== 'unused' : textOf(cells)));
  const counting = inUse.filter((column) => !isWordy(column) && !isAside(column));
  // Tally marks give way to the digits beside them.
  const isTally = (one: Column): boolean => one.kind === 'tally' || one.cells.some(isMarks);
  const hasDigits = (one?: Column): boolean => !!one?.numbers.length && !isTally(one);
  const numeric = counting.filter((one, at) => !isTally(one) || !hasDigits(counting[at + 1]));

  const parts: Column[] = [];
  const fewestSteps = numeric[9] ? 2 : 3;
  numeric.forEach((column, order) => {
    const next = (!order || column.kind || (!parts[0] && !numeric[9])) && numeric[order + 1];
    // Before a column of names, even a lone 1 is a numbering.
    const beforeNames = next && !numeric[2] && isWordy(all[column.at + 1]!);
    const counts = next && isNumbering(column, next, beforeNames ? 1 : fewestSteps);
    column.role = counts ? 'numbering' : 'values';
    if (!counts && column.kind !== 'name') parts.push(column);
  });
  const last = parts.pop() ?? numeric.at(-1);
  if (last) last.role = roleOfLast(last, parts, numeric.slice(0, -1));

  // Words before the numbers name them. Words after are remarks, unless they fill their column.
  const words = all.filter((one) => isWordy(one) && (!one.kind || one.at === 0));
  const names = firstOf(
    all.filter((column) => column.kind === 'name' && (numeric[1] || column !== last)),
    words.filter(({ at }) => last && at < last.at),
    words.filter(({ cells }) => cells.every(isWords)).slice(0, 1),
  );
  for (const column of names) column.role = 'name';
  return all;
}

export const firstOf = (...lists: Column[][]): Column[] => lists.find((list) => list[0]) ?? [];
