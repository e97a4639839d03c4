import { listOf } from '@lib/text';
import { quote, type Quantity } from './cells';
import type { Line } from './lines';
import type { Findings, Options, SheetReading } from './reading';
import { cellAt, nameColumn, type Table } from './table';

/** More columns than this are not offered one by one. */
const MOST_CHOICES = 8;

export function columnsHeaded(table: Table, heading: RegExp): number[] {
  return table.numeric.filter((column) => heading.test(cellAt(table.header, column)));
}

export function noteUnused(table: Table, used: readonly number[], findings: Findings): void {
  const unused = table.numeric.filter((column) => !used.includes(column));
  const names = unused.map((column) => nameColumn(table, column));
  if (names.length > 0) findings.note(`The numbers in ${listOf(names)} were not used.`);
}

/** The good values in some columns of a line. A line with nothing there is a problem too. */
export function valuesIn(
  line: Line,
  columns: readonly number[],
  quantity: Quantity,
  findings: Findings,
): number[] {
  const cells = columns.map((column) => cellAt(line, column)).filter(Boolean);
  if (cells.length === 0) {
    const text = quote(line.cells.filter(Boolean).join(' '));
    findings.problem(line, `the ${quantity.noun} is missing from ${text}.`);
  }
  return cells.flatMap((cell) => findings.value(line, cell, quantity) ?? []);
}

/** Numbers typed across lines of any length, with no headings to make them columns. */
export function isPlainList({ header, body, numeric }: Table): boolean {
  if (header && header.cells.filter(Boolean).length > 1) return false;
  const lengths = new Set(body.map(({ cells }) => cells.filter(Boolean).length));
  return body.length === 1 || (lengths.size > 1 && numeric.length > 2);
}

/** Reads the only column that could hold the data, or else offers each, and all together. */
export function offerColumns(
  table: Table,
  columns: readonly number[],
  what: string,
  read: (label: string, columns: readonly number[]) => SheetReading,
): Options {
  if (columns.length <= 1) return { readings: [read(`The ${what}`, columns)] };
  const names = columns.slice(0, MOST_CHOICES).map((column) => nameColumn(table, column));
  const which = columns.length > MOST_CHOICES ? `${columns.length} columns` : listOf(names);
  const line = (table.header ?? table.body[0]!).number;
  return {
    question: `Line ${line}: ${which} could each hold the ${what}. Which should be used?`,
    readings: [
      ...names.map((name, index) => read(`Only ${name}`, [columns[index]!])),
      read('All of them', columns),
    ],
  };
}
