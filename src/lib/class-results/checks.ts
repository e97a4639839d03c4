import { sum } from '@lib/rules';
import { isNumber } from './cells';
import { columnsOf, numbersOf, type Row } from './grid';

export const meanOf = (values: readonly number[]): number => sum(values) / values.length;

/** True of all but a slip or two, so that one bad value never rules a reading out. */
export function mostly<T>(items: readonly T[], test: (item: T) => boolean): boolean {
  const passes = items.filter(test).length;
  return passes * 2 >= Math.max(1, items.length) && passes + 1 >= items.length * 0.85;
}

/** Whole numbers can equal a mean by chance, so only a fraction is taken as a sign of one. */
export const fractionsIn = (line: Row): number => line.filter(({ value }) => value % 1 > 0).length;

/** Whether a row or a column is worked out, cell by cell, from the `parts` beside it. */
export function isWorkedOut(line: Row, parts: Row[], work = sum, slack: number = 0.06): boolean {
  const agrees = columnsOf(parts, line.length).flatMap((cells, at) =>
    cells.some(isNumber) ? Math.abs((line[at]!.value || 0) - work(numbersOf(cells))) <= slack : [],
  );
  return agrees.length > 2 ? mostly(agrees, Boolean) : agrees.length > 0 && agrees.every(Boolean);
}
