// Finds a sheet's headings and title, and what its columns are called.
import { TOTALS } from '@lib/rules';
import { cellAt, columnsOf, filledIn, type Row, type Sheet } from '@lib/spreadsheet';
import { isAbsent, meansNumber, numberIn } from './cells';
import { kindOf, TITLE, totalIn, type Kind } from './vocabulary';

export interface Column {
  readonly at: number;
  readonly heading: string;
  readonly kind: Kind;
  /** The total that it counts, where the totals run across the top. */
  readonly total?: number;
  /** Its cells below the headings. */
  readonly cells: readonly string[];
  readonly numeric: boolean;
}

export interface Survey {
  readonly sheet: Sheet;
  /** The place of the headings, or -1. */
  readonly head: number;
  /** The place of the first row after any title and headings. */
  readonly start: number;
  readonly columns: readonly Column[];
}

/** Headings are looked for this far down. */
const TOP = 20;

const numbersIn = (row: Row): number => row.cells.filter(meansNumber).length;

/** Most of the totals, once each and in order, either way. */
function runsThroughTotals(numbers: readonly (number | undefined)[]): boolean {
  const found = numbers.filter((each): each is number => each !== undefined && !Number.isNaN(each));
  const steps = new Set(found.slice(1).map((each, at) => Math.sign(each - found[at]!)));
  const inRange = found.every((each) => each >= 1 && each <= 13);
  return (
    found.filter((each) => TOTALS.includes(each)).length > 8 &&
    inRange &&
    steps.size === 1 &&
    !steps.has(0)
  );
}

export const headsTotals = ({ cells }: Row): boolean =>
  !cells[0]!.startsWith("'") && runsThroughTotals(cells.map(totalIn));

/** Typed headings, such as "Name Wait", are told apart by being known. */
function headingsIn(row: Row): readonly string[] {
  const words = row.typed?.split(/\s+/) ?? [];
  return row.cells.length === 1 &&
    words.length > 1 &&
    words.every(kindOf) &&
    new Set(words.map(kindOf)).size > 1
    ? words
    : row.cells;
}

/** A line above the results whose number, if it has one, is no result. */
export function isTitle(row: Row): boolean {
  const text = row.typed ?? filledIn(row).join(' ');
  if (numbersIn(row) === 0)
    return !/\d/.test(text) || TITLE.test(text) || !!kindOf(text) || /^\d\d?[A-Z]\b/.test(text);
  const before = text.replace(/\s*[^\s\p{L}]+$/u, '');
  const endsInName = /\p{L}$/u.test(text) || TITLE.test(before.split(' ').at(-1)!);
  return numbersIn(row) === 1 && TITLE.test(text) && endsInName && !/(results|waits):/i.test(text);
}

function findHead(rows: readonly Row[]): number {
  const top = rows.slice(0, TOP);
  const totals = top.findIndex(headsTotals);
  if (totals >= 0) return totals;
  const first = top.findIndex((row) => numbersIn(row) > 0 && !isTitle(row));
  const above = top.slice(0, first < 0 ? TOP : first);
  const lone = (rows[first]?.cells.length ?? 1) === 1 || filledIn(rows[first]!).length === 1;
  const scoreOf = (row: Row): number => {
    const cells = headingsIn(row).filter(Boolean);
    if (numbersIn(row) > 0 || cells.slice(1).some(isAbsent)) return 0;
    // One cell over several columns is a title, unless it stands over the numbers.
    if (cells.length === 1 && row.cells[0] && !lone) return 0;
    return cells.filter(kindOf).length + cells.length / 100;
  };
  const scores = above.map(scoreOf);
  const best = Math.max(0, ...scores);
  return best > 0 ? scores.lastIndexOf(best) : -1;
}

/** A typed number with no name before it belongs under the others' numbers. */
function aligned(sheet: Sheet): Sheet {
  const isNamed = (row: Row): boolean =>
    !!row.typed && !meansNumber(row.cells[0]!) && numbersIn(row) > 0;
  const isBare = (row: Row): boolean => !!row.typed && row.cells.every(meansNumber);
  if (!sheet.rows.some((row) => isNamed(row) && !isTitle(row))) return sheet;
  return {
    ...sheet,
    rows: sheet.rows.map((row) =>
      isBare(row) && row.cells.length < sheet.width ? { ...row, cells: ['', ...row.cells] } : row,
    ),
  };
}

export function surveyOf(given: Sheet): Survey {
  const sheet = aligned(given);
  const { rows } = sheet;
  const head = findHead(rows);
  const titles = rows.findIndex((row) => !isTitle(row));
  const start = head >= 0 ? head + 1 : titles < 0 ? rows.length : titles;
  const headings = head >= 0 ? headingsIn(rows[head]!) : [];
  const across = head >= 0 && headsTotals(rows[head]!);
  const columns = columnsOf(sheet).map((at): Column => {
    const heading = headings[at] ?? '';
    const cells = rows.slice(start).map((row) => cellAt(row, at));
    const filled = cells.filter((cell) => !isAbsent(cell));
    const isBullets =
      filled.length > 0 && filled.every((cell) => /^\d+[.)]$/.test(cell)) && at < sheet.width - 1;
    const total = across ? totalIn(heading) : undefined;
    const numeric = filled.length > 0 && 2 * filled.filter(meansNumber).length >= filled.length;
    const kind = isBullets
      ? 'numbering'
      : total
        ? undefined
        : heading
          ? kindOf(heading)
          : undefined;
    return { at, heading, kind, total, cells, numeric };
  });
  return { sheet, head, start, columns };
}

/** Whether the totals run down this column, as the headings of its rows. */
export const listsTotals = ({ cells, kind }: Column): boolean =>
  kind !== 'name' &&
  runsThroughTotals(cells.map((cell) => totalIn(cell) ?? numberIn(cell))) &&
  !(kind === 'numbering' && numberIn(cells[0]!) === 1);
