import { isNumber, type Cell } from './cells';

export type Row = readonly Cell[];

/** Every cell in its place, blanks included. In a typed list, a missing number leaves no blank. */
export type Grid = Readonly<{ rows: readonly Row[]; typed?: boolean; turned?: boolean }>;

export const widthOf = (rows: readonly { length: number }[]): number =>
  rows.reduce((most, { length }) => Math.max(most, length), 0);
export const cellAt = (row: Row, column: number = -1): Cell =>
  row[column] ?? { text: '', line: row[0]?.line ?? 0, value: NaN };
export const columnsOf = (rows: readonly Row[], width: number = widthOf(rows)): Row[] =>
  Array.from({ length: width }, (_, column) => rows.map((row) => cellAt(row, column)));
export const textOf = (row: Row = []): string => row.flatMap(({ text }) => text || []).join(' ');
export const numbersOf = (row: Row): number[] => row.filter(isNumber).map(({ value }) => value);

/** The words before a row's first number. */
export const labelOf = (row: Row): string =>
  textOf(row.some(isNumber) ? row.slice(0, row.findIndex(isNumber)) : row);
