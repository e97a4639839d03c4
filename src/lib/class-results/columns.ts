import { sum } from '@lib/rules';
import { isWords, mostly, type Cell } from './cells';
import { cellAt, columnsOf, numbersOf, textOf, widthOf, type Row } from './grid';
import { kindOf, sumsUp } from './headings';
import type { RowRole } from './row-roles';

/** `cells` are those in the rows of results. A column of values is yet to be told what they are. */
export type Column = { at: number; heading: Cell; kind: string; cells: Row; numbers: number[] } & {
  role: 'name' | 'numbering' | 'unused' | 'values';
};

/** For each column, the lowest heading above the results that is not a unit in brackets. */
export function headingsOf(rows: readonly Row[], roles: readonly RowRole[]): Row {
  const end = [...roles, 'result'].indexOf('result');
  const above = rows.filter((_, at) => roles[at] === 'heading' && at < end).reverse();
  const lowest = (cells: Row): Cell => cells.find(({ text }) => /^[^(]/.test(text)) ?? cellAt([]);
  return columnsOf(above, widthOf(rows)).map(lowest);
}

/** 1, 2, 3…, perhaps with a gap, or starting again for each pair. */
function countsUp({ numbers, kind }: Column, fewest: number): boolean {
  const steps = numbers.filter((value, at) => value === numbers[at - 1]! + 1).length + 1;
  if (kind === 'numbering') return numbers[0] !== 2 && steps * 2 > numbers.length;
  return !kind && numbers[0] === 1 && steps >= Math.max(fewest, numbers.length * 0.7);
}

function isSumOf({ cells }: Column, parts: readonly Column[]): boolean {
  const agrees = ({ value }: Cell, row: number): boolean =>
    (value || 0) === sum(parts.map((part) => part.cells[row]!.value || 0));
  return parts.length > 1 && (cells.length > 2 ? mostly(cells, agrees) : cells.every(agrees));
}

/** Sets apart the columns that hold no results: names, numbering, remarks and sums. */
export function sortColumns(rows: readonly Row[], roles: readonly RowRole[]): Column[] {
  const headings = headingsOf(rows, roles);
  const results = rows.filter((_, at) => roles[at] === 'result');
  const all = columnsOf(results, headings.length).map((cells, at): Column => {
    const [heading, numbers] = [headings[at]!, numbersOf(cells)];
    return { at, heading, kind: kindOf(heading.text), cells, numbers, role: 'unused' };
  });
  // Beyond the first column, fractions are shares or means.
  const isWordy = ({ cells, numbers, at }: Column): boolean =>
    cells.filter(isWords).length > numbers.length || (at > 0 && mostly(numbers, (n) => n % 1 > 0));
  // A little table of means and such often stands to one side.
  const isAside = ({ at }: Column): boolean =>
    at > 1 && all[at - 1]!.cells.some(({ text }) => sumsUp(text) && kindOf(text) !== 'tally');
  const inUse = all.filter(({ kind, cells }) => (kind ? kind !== 'unused' : textOf(cells)));
  const numeric = inUse.filter((column) => !isWordy(column) && !isAside(column));
  numeric.forEach((column, order) => {
    const counts = (!order || column.kind) && countsUp(column, numeric.length > 9 ? 2 : 3);
    column.role = counts && numeric[order + 1] ? 'numbering' : 'values';
  });
  const [last, ...before] = [numeric.at(-1), ...numeric.slice(0, -1)];
  const parts = before.filter(({ role, kind }) => role === 'values' && kind !== 'name');
  const telling = results[1] || last?.kind || parts.length > 9;
  const addends = [parts, before, results.length > 4 ? parts.slice(1) : []];
  if (last && telling && addends.some((some) => isSumOf(last, some))) last.role = 'unused';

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

export function firstOf(...lists: (readonly Column[])[]): readonly Column[] {
  return lists.find(({ length }) => length > 0) ?? [];
}
