import Papa from 'papaparse';
import { isNumber, UNITS, valueOf, type Cell } from './cells';
import { MOST_ROWS, TOO_MANY, type Pool } from './pool';

export type Row = readonly Cell[];

/** Every cell in its place, blanks included. In a typed list, a missing number leaves no blank. */
export type Grid = Readonly<{ rows: readonly Row[]; typed?: boolean; turned?: boolean }>;

const LIST = /(^|[\s,;])\d+ +\d+([\s,;]|$)|[a-z]: *\d+ *[,;] *\d|[a-z]\s\d+, (\d+, |[a-z]+ )\d/i;
/** A dash alone stands for nothing. */
const BLANKS = /^[ :\-–—]+$|\s+/g;
const TITLE = /^(?!.*\d\W+\d+$).{0,99}\b(results?|experiment|lesson|waits|waiting|maths)\b/i;

/** The number after one of these words is part of a name, unless it starts the totals. */
const LABEL = String.raw`(?:pair|team|group|table|class|year|die|throw|roll|go|for(?: an?)?) (?!2 3 4 5 6 7 8 )\d+`;
const WORD = String.raw`${LABEL}\w*|\d{0,3}\p{L}[^\s,;:=]*`;
/** A name, tally marks or a number. A comma parts numbers, except in "12,0". */
const TYPED_CELL = new RegExp(
  String.raw`^(?=[^:=]{0,99}\p{L})[^:=]{1,99}(?=[:=])|(?:${WORD})(?: (?:${WORD}))*|[|/\\卌][|/\\卌 ]*|(?:[^\s,;:=]|,(?=00?\b))+`,
  'giu',
);

/** Undefined for a typed list, whose numbers are parted by spaces or by a mixture. */
function findDelimiter(text: string): string | undefined {
  const lines = text.replace(/"[^"]*"|^'[^,\n]*/gm, '_').match(/^.*[\d,;\t].*$/gm) ?? [];
  const share = (mark: RegExp): number =>
    lines.filter((line) => mark.test(line)).length / lines.length;
  if (share(LIST) > 1 / 2) return undefined;
  // Tally marks come in runs of any length, but the bars of a table are the same on every line.
  const bars = new Set(lines.map((line) => line.split('|').length));
  if (bars.size === 1 && share(/\|/) === 1 && share(/\|\||[,;\t]/) < 1) return '|';
  const shares = [share(/\t/) * 1.5, share(/;/) * 1.2, share(/\D,|,(?!00?$)/) && share(/,/)];
  const most = Math.max(...shares);
  return most >= 1 / 3 ? '\t;,'[shares.indexOf(most)] : undefined;
}

/** Above the first results, a line is either a heading for each column or one title. */
function splitTyped(text: string): string[][] {
  const lines = text.replaceAll('"', '').split('\n');
  const rows = lines.map((line) => line.replace(UNITS, '$1').match(TYPED_CELL) ?? ['']);
  const isTitle = (at: number): boolean => TITLE.test(lines[at]!) && at < lines.length - 1;
  const top = rows.findIndex((row, at) => row.some((cell) => valueOf(cell) >= 0) && !isTitle(at));
  return rows.map((row, at) => {
    const words = lines[at]!.match(/[^\s,;]+( \d+\b)?/g);
    return at >= top ? row : words?.length === rows[top]!.length ? words : [lines[at]!];
  });
}

/** A string is the reason why there are no rows. */
function splitCells(text: string, mark: string): string[][] | string {
  // The parser sees a quotation mark only at the start of a cell, and would run on past "Bo" Lee.
  const cell = `(^|[${mark}]) *(?:("(?:[^"]|"")*") *(?=[${mark}]|$)|("[^"\\n${mark}]*"[^\\n${mark}]+))`;
  const mended = text.replace(new RegExp(cell, 'gm'), (_, start, sound, stray) =>
    sound ? start + sound : `${start}"${stray.replaceAll('"', '""')}"`,
  );
  const { data, errors } = Papa.parse<string[]>(mended, { delimiter: mark, newline: '\n' });
  const line = errors[0] && mended.slice(0, errors[0].index).split('\n').length;
  return line ? `Line ${line}: a quotation mark is opened but never closed.` : data;
}

/** A string is the reason why the text makes no grid. */
export function parseGrid(source: string, pool: Pool): Grid | string {
  // On its own, "2: 1, 3: 4" is a line for each total.
  const whole = source.replace(/[\uFEFF\u200B]|^sep=.$/gim, '').replace(/\r?\n$/, '');
  const breaks = /[\r\n]/.test(whole) ? /\r\n?|\n/ : /[,;]? (?=\d+ ?[:=] ?\d)/;
  const lines = whole.split(breaks);
  const filled = lines.flatMap((line, at) => (/[^\s,;"]/.test(line) ? at : []));
  // One last blank line may be a count of none, but not the empty rows that spreadsheets add.
  lines.splice((filled.at(-1) ?? 0) + 2);
  if (filled.length > MOST_ROWS + 100 || lines.length > 3 * MOST_ROWS) return TOO_MANY;
  if (widthOf(lines) > 6 * MOST_ROWS) return TOO_MANY;

  const text = lines.join('\n').replace(/[^\S\t\n]+/g, ' ');
  const delimiter = findDelimiter(text);
  const split = delimiter ? splitCells(text, delimiter) : splitTyped(text);
  if (typeof split === 'string') return split;
  if (widthOf(split) * Math.max(50, split.length) > 50 * (MOST_ROWS + 1)) return TOO_MANY;

  let next = 1;
  const rows = split.map((cells) => {
    const line = next;
    next += cells.join('').split('\n').length;
    const texts = cells.map((cell) => cell.slice(0, 200).replace(BLANKS, ' ').trim());
    return texts.map((text) => ({ text, line, value: valueOf(text, pool) }));
  });
  return { rows, typed: !delimiter || /\d, \d+, \d/.test(text) };
}

export function widthOf(rows: readonly { length: number }[]): number {
  return rows.reduce((most, { length }) => Math.max(most, length), 0);
}

export function cellAt(row: Row, column: number = -1): Cell {
  return row[column] ?? { text: '', line: row[0]?.line ?? 0, value: NaN };
}

export function columnsOf(rows: readonly Row[], width: number = widthOf(rows)): Row[] {
  return Array.from({ length: width }, (_, column) => rows.map((row) => cellAt(row, column)));
}

export const textOf = (row: Row = []): string => row.flatMap(({ text }) => text || []).join(' ');
export const numbersOf = (row: Row): number[] => row.filter(isNumber).map(({ value }) => value);

/** The words before a row's first number. */
export function labelOf(row: Row): string {
  return textOf(row.some(isNumber) ? row.slice(0, row.findIndex(isNumber)) : row);
}
