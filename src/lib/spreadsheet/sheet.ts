import Papa from 'papaparse';
import { formatNumber } from '@lib/language';
import { splitTyped } from './typed';

/** More than a browser can store, so that whatever is exported can be read back. */
export const MOST_ROWS = 200_000;
export const MOST_BYTES = 20_000_000;
const MOST_CELLS = 3_000_000;
const LONGEST_CELL = 200;

export const TOO_LARGE = 'That is more than 20 MB, which is too much at once. Add it in parts.';
export const TOO_MANY = `That is too many at once. Add at most ${formatNumber(MOST_ROWS)} rows at a time.`;

export interface Row {
  readonly cells: readonly string[];
  /** Where it was, from 1. */
  readonly line: number;
  readonly afterGap?: boolean;
  /** The line as it was written, if it was one run of text and not cells. */
  readonly typed?: string;
}

/** The rows that hold anything. A row may be shorter than the sheet is wide. */
export interface Sheet {
  readonly rows: readonly Row[];
  readonly width: number;
  /** The line at which quotation marks stopped making sense, so that all were taken as text. */
  readonly strayQuote?: number;
}

const tidy = (cell: string): string =>
  cell
    .slice(0, LONGEST_CELL)
    .replace(/[\u200b\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();

const widthOf = (rows: readonly Row[]): number =>
  rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);

function parse(text: string, quoteChar: string): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text.replace(/\r?\n$/, ''), {
    quoteChar,
    delimitersToGuess: ['\t', ';', ','],
    preview: 3 * MOST_ROWS,
  });
}

/** A string is the reason why the text makes no sheet. */
export function readSheet(text: string): Sheet | string {
  if (text.length > MOST_BYTES) return TOO_LARGE;
  const quoted = parse(text, '"');
  const stray = quoted.errors.find(({ type }) => type === 'Quotes');
  const { data, errors, meta } = stray ? parse(text, '\0') : quoted;
  const isTable = !errors.some(({ type }) => type === 'Delimiter');

  const runsOn = data.every(
    ([first = '', ...rest]) => rest.length === 0 || (rest.length > 2 && /\p{L} \d+$/u.test(first)),
  );

  const rows: Row[] = [];
  let count = 0;
  for (const [at, parsed] of data.entries()) {
    if (rows.length > MOST_ROWS + 20 || (count += parsed.length) > MOST_CELLS) return TOO_MANY;
    const { cells, typed } = splitTyped(parsed, meta.delimiter, { isTable, runsOn });
    const line = at + 1;
    const afterGap = rows.length > 0 && rows.at(-1)!.line < at;
    const tidied = cells.map(tidy);
    if (tidied.some((cell) => /[^\s:=-]/.test(cell)))
      rows.push({ cells: tidied, line, afterGap, typed });
  }
  const width = widthOf(rows);
  if (meta.truncated || width * rows.length > MOST_CELLS) return TOO_MANY;
  const strayQuote = stray && rows.find(({ cells }) => cells.join().includes('"'))?.line;
  return { rows, width, strayQuote };
}

export const cellAt = ({ cells }: Row, column: number): string => cells[column] ?? '';
export const filledIn = ({ cells }: Row): string[] => cells.filter(Boolean);
export const columnsOf = ({ width }: Sheet): number[] =>
  Array.from({ length: width }, (_, at) => at);

/** Rows for columns. */
export function turned(sheet: Sheet): Sheet {
  const rows = columnsOf(sheet)
    .map((column) => ({ cells: sheet.rows.map((row) => cellAt(row, column)), line: column + 1 }))
    .filter((row) => filledIn(row).length > 0);
  return { ...sheet, rows, width: sheet.rows.length };
}
