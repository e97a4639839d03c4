// Headings propose a reading. Anything odd is a doubt, and a doubt is put to the teacher.
import { filledIn, readSheet, turned, type Row, type Sheet } from './sheet';

/** Something to look at. It is about a row or a column by its place, a cell by both, or neither. */
export interface Doubt {
  readonly text: string;
  readonly row?: number;
  readonly column?: number;
}

/** Which rows and columns hold what is wanted, and how they are laid out. */
export interface Ticks<Layout> {
  readonly layout: Layout;
  readonly rows: readonly boolean[];
  readonly columns: readonly boolean[];
}

export interface Proposal<Layout> extends Ticks<Layout> {
  readonly doubts: readonly Doubt[];
  /** Columns that may never be ticked. */
  readonly barred?: readonly number[];
}

export interface Found<Item> {
  readonly items: readonly Item[];
  /** What is ticked but cannot be read, and so is not among the items. */
  readonly faults: readonly Doubt[];
}

/** One kind of thing that a table can hold. */
export interface Reader<Layout extends string, Item> {
  readonly layouts: readonly Layout[];
  /** For a layout that the teacher has chosen, or else the one that the sheet declares, if it does. */
  propose(sheet: Sheet, layout?: Layout): Proposal<Layout> | undefined;
  /** Follows the ticks, and guesses nothing. */
  read(sheet: Sheet, ticks: Ticks<Layout>): Found<Item>;
}

/** What the teacher has said about one text. */
export interface Answer<Layout> {
  readonly layout?: Layout;
  readonly turned?: boolean;
  /** Ticks that she has changed, by place. */
  readonly rows?: Readonly<Record<number, boolean>>;
  readonly columns?: Readonly<Record<number, boolean>>;
  /** She has seen the doubts, and says that the ticks are right. */
  readonly confirmed?: boolean;
}

export interface Reading<Layout, Item> {
  readonly sheet: Sheet;
  /** Absent until there is a layout. */
  readonly ticks?: Proposal<Layout>;
  /** The sheet itself says how it is laid out, whatever the teacher has chosen since. */
  readonly declared?: boolean;
  readonly doubts: readonly Doubt[];
  readonly items: readonly Item[];
  /** While there is a question, the items must not be used. */
  readonly question?: 'layout' | 'ticks';
}

/** A string is the reason why the text cannot be read at all. */
export function readTable<Layout extends string, Item>(
  reader: Reader<Layout, Item>,
  text: string,
  answer: Answer<Layout> = {},
): Reading<Layout, Item> | string {
  const parsed = readSheet(text);
  if (typeof parsed === 'string') return parsed;
  const sheet = answer.turned ? turned(parsed) : parsed;
  if (sheet.rows.length === 0) return { sheet, doubts: [], items: [] };
  const proposal = reader.propose(sheet, answer.layout);
  if (!proposal) return { sheet, doubts: [], items: [], question: 'layout' };

  const ticks = {
    ...proposal,
    rows: proposal.rows.map((on, at) => answer.rows?.[at] ?? on),
    columns: proposal.columns.map(
      (on, at) => !proposal.barred?.includes(at) && (answer.columns?.[at] ?? on),
    ),
  };
  const { items, faults } = reader.read(sheet, ticks);
  const quotes = sheet.strayQuote
    ? [
        {
          text: `Line ${sheet.strayQuote} has a stray quotation mark, so all of them are taken as they stand.`,
        },
      ]
    : [];
  const doubts = [...quotes, ...proposal.doubts, ...faults];
  const declared = !answer.layout || !!reader.propose(sheet);
  return {
    sheet,
    ticks,
    declared,
    doubts,
    items,
    question: doubts.length > 0 && !answer.confirmed ? 'ticks' : undefined,
  };
}

export const quote = (text: string): string => `“${text.replace(/^(.{40}).+/u, '$1…')}”`;

/** As a spreadsheet heads it: A to Z, then AA. */
export const letterOf = (column: number): string =>
  (column >= 26 ? letterOf(Math.floor(column / 26) - 1) : '') +
  String.fromCharCode(65 + (column % 26));

export const nameColumn = (column: number, heading?: string): string =>
  `Column ${letterOf(column)}${heading ? ` (${quote(heading)})` : ''}`;

export function nameRow(row: Row): string {
  const label = filledIn(row).find((cell) => /\p{L}/u.test(cell));
  return `Line ${row.line}${label ? ` (${quote(label)})` : ''}`;
}

export const ticked = (ticks: readonly boolean[]): number[] =>
  ticks.flatMap((on, at) => (on ? at : []));
