import { TOTALS } from '@lib/rules';
import { unguard } from '@lib/text';
import { isNumeric, isText, quote } from './cells';
import type { Line } from './lines';
import { LONGEST_NAME } from './pool';

const NAME_HEADING =
  /^(name|pair|group|team|table|pupil|student|child|player)s?( ?(name|no\.?|number))?$/i;
const SUMMING_UP = /^((grand|class) )?(totals?|sum|all|altogether|mean|average|median)\W*$/i;

/** Lines sorted into a header and data, and columns into names and numbers. */
export interface Table {
  readonly header?: Line;
  readonly body: readonly Line[];
  /** The columns that hold numbers, and those that hold words. */
  readonly numeric: readonly number[];
  readonly wordy: readonly number[];
  /** A sentence for each line that is not being used as data. */
  readonly notes: readonly string[];
}

export function isSummingUp(label: string): boolean {
  return SUMMING_UP.test(label);
}

/** The number in a heading such as "7", "7s" or "Total 7". */
export function totalInHeading(heading: string): number | undefined {
  if (isNumeric(heading)) return Number(heading.replace(',', '.'));
  const digits = /^(?:(?:total|sum)(?: of)?[ _]?)?(\d+)(?:['’]?s)?$/i.exec(heading)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Whether a line is the totals 2 to 12 as headings. Without words, they must be in order. */
export function headsTotals({ cells }: Line): boolean {
  const totals = cells.flatMap((cell) => totalInHeading(cell) ?? []);
  if (totals.length > TOTALS.length + 2 || new Set(totals).size < totals.length) return false;
  const sorted = cells.some(isText) ? [...totals].sort((a, b) => a - b) : totals;
  return `,${sorted.join()},`.includes(`,${TOTALS.join()},`);
}

export function cellAt(line: Line | undefined, column: number): string {
  return line?.cells[column] ?? '';
}

export function nameColumn({ header }: Table, column: number): string {
  const heading = cellAt(header, column);
  if (!heading) return `column ${column + 1}`;
  const repeated = header!.cells.filter((cell) => cell === heading).length > 1;
  return repeated ? `${quote(heading)} in column ${column + 1}` : quote(heading);
}

export function tidyName(name: string): string {
  return unguard(name).slice(0, LONGEST_NAME).trim();
}

export function nameOf({ wordy }: Table, line: Line): string {
  return tidyName(
    wordy
      .map((column) => cellAt(line, column))
      .filter(Boolean)
      .join(' '),
  );
}

function sortColumns(lines: readonly Line[], header?: Line): Pick<Table, 'numeric' | 'wordy'> {
  const leanings = new Map<number, number>();
  for (const { cells } of lines) {
    cells.forEach((cell, column) => {
      if (cell) leanings.set(column, (leanings.get(column) ?? 0) + (isNumeric(cell) ? 1 : -1));
    });
  }
  const columns = [...leanings.keys()].sort((a, b) => a - b);
  const holdsNames = (column: number): boolean => {
    const heading = cellAt(header, column);
    if (columns.length > 1 && NAME_HEADING.test(heading)) return true;
    // A lone word among a typed list of numbers is a slip, not a column of names.
    if (lines.length === 1 && !header) return column < lines[0]!.cells.findIndex(isNumeric);
    return leanings.get(column)! < 0 && !(header && isNumeric(heading));
  };
  return { numeric: columns.filter((c) => !holdsNames(c)), wordy: columns.filter(holdsNames) };
}

/** How many lines at the top are titles or headings. */
function countTopLines(lines: readonly Line[]): number {
  const totals = lines.slice(0, -1).findIndex(headsTotals);
  if (totals >= 0) return totals + 1;
  const numbered = lines.filter(({ cells }) => cells.some(isNumeric));
  const { numeric, wordy } = sortColumns(numbered.slice(numbered.length >> 1));
  // In a spaced title such as "Class 7 results", words sit where the data has none.
  const isData = ({ cells }: Line): boolean => {
    const [words, numbers] = [cells.filter(isText).length, cells.filter(isNumeric).length];
    const strays = cells.some((cell, column) => isText(cell) && !wordy.includes(column));
    return numbers > 0 && (!strays || numbers > words || (numeric.length > 1 && numbers > 1));
  };
  const first = lines.findIndex(isData);
  if (first < 0) return lines.indexOf(numbered[0]!);
  // Whatever follows a full row of headings is data, even if its number is missing or mistyped.
  const { length } = lines[first]!.cells;
  const headings = lines
    .slice(0, first)
    .findIndex(({ cells }) => length > 1 && cells.length === length && cells.every(isText));
  return headings < 0 ? first : headings + 1;
}

/** `lines` must hold at least one number. */
export function toTable(lines: readonly Line[]): Table {
  const top = countTopLines(lines);
  const width = ({ cells }: Line): number => cells.filter(Boolean).length;
  const last = lines[top - 1];
  const fits =
    last && (headsTotals(last) || !last.cells.some(isNumeric) || width(lines[top]!) === 1);
  const header = fits && width(last) * 2 > width(lines[top]!) - 1 ? last : undefined;

  const whyUnused = (line: Line, index: number): string | undefined => {
    if (index < top) return line === header ? 'a heading' : 'a title';
    if (line.cells.join() === header?.cells.join() && line.cells.some(isText)) return 'a heading';
    if (/^(# |```)/.test(line.cells[0]!)) return 'a comment';
    return isSummingUp(line.cells.find(Boolean)!) ? 'a summing-up' : undefined;
  };
  const notes = lines.flatMap((line, index) => {
    const why = whyUnused(line, index);
    const text = quote(line.cells.filter(Boolean).join(' '));
    return why ? [`Line ${line.number} was taken as ${why}, not as data: ${text}.`] : [];
  });
  const body = lines.filter((line, index) => !whyUnused(line, index));
  return { header, body, notes, ...sortColumns(body, header) };
}
