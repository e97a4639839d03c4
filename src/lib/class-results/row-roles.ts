import { sum } from '@lib/rules';
import { isWords, meansNumber } from './cells';
import { fractionsIn, isWorkedOut, meanOf } from './checks';
import { cellAt, columnsOf, labelOf, numbersOf, textOf, type Row } from './grid';
import { headsTotals, kindOf, sumsUp } from './headings';

export type RowRole = 'heading' | 'result' | 'summary' | 'unused';

const known = (row: Row): number => row.filter((cell) => isWords(cell) && kindOf(cell.text)).length;
const isMarked = (row: Row): boolean => /^'/.test(row[0]!.text);

/** The row that looks most like headings, or -1. Of two alike, it is the nearer to the results. */
function findHeadings(top: readonly Row[], numbered: readonly boolean[]): number {
  const first = numbered.indexOf(true);
  const numbers = numbersOf(top[first] ?? []);
  const scores = top.map((row, at) => {
    // As in "Throw, 1, 2, 3…".
    const countsUp = at === first && numbers.every((value, place) => value === place + 1);
    const isNumbers = headsTotals(row) || (countsUp && numbers.length > (known(row) ? 1 : 4));
    if (isNumbers && (known(row) || numbered.includes(true, at + 1))) return 1000 - at;
    if (numbered[at] || (at > first && known(row) < 2)) return 0;
    const words = row.filter((cell) => isWords(cell) && kindOf(cell.text) !== 'unused').length;
    if (known(row) > 1) return 100 - Math.abs(at - first) - (at > first ? 50 : 0);
    return words * 2 > numbers.length ? words + known(row) : 0;
  });
  return scores.lastIndexOf(Math.max(1, ...scores));
}

function rolesByWords(rows: readonly Row[], numbered: readonly boolean[]): RowRole[] {
  const head = findHeadings(rows.slice(0, 30), numbered);
  const start = numbered.indexOf(true, head + 1);
  const nameOf = (row: Row): string => labelOf(row) || textOf(row);
  const repeats = (row: Row = []): boolean => head >= 0 && nameOf(row) === nameOf(rows[head]!);
  let ended = false;
  return rows.map((row, at) => {
    const filled = row.filter(({ text }) => text).length;
    // Other headings start another table, which most likely sums up this one.
    ended ||= start >= 0 && at > start && !numbered[at] && !repeats(row) && known(row) > 1;
    if (ended || filled === 0 || /^(# |```)/.test(row[0]!.text)) return 'unused';
    if (repeats(row) || (at === head - 1 && filled > 1 && !numbered[at])) return 'heading';
    if (at < (head < 0 ? start : head)) return 'unused';
    if (at < start && /^(\(|$)/.test(row[0]!.text)) return 'heading';
    if (sumsUp(labelOf(row)) && !isMarked(row)) return 'summary';
    const apart = !textOf(rows[at - 1]) || repeats(rows[at + 1]) || / .* /.test(textOf(row));
    return !numbered[at] && filled === 1 && apart ? 'unused' : 'result';
  });
}

/** Whether a row at one end sums up the others. Of a narrow sheet, one `column` is checked. */
function checkEnd(row: Row, results: readonly Row[], column?: number): boolean | 'maybe' {
  const others = results.filter((other) => other !== row);
  const wide = column === undefined;
  const part = (one: Row): Row => (wide ? one : [cellAt(one, column)]);
  const is = (work: typeof sum, slack?: number): boolean =>
    isWorkedOut(part(row), others.map(part), work, slack);
  // Max is a pupil, unless the numbers beside it are the greatest of the rest. Likewise Min.
  const extreme = /^(max|min)\.?( wait| throws)?$/i.exec(labelOf(row))?.[1]!.toLowerCase();
  if (extreme && row !== results[0]) return is((values) => Math[extreme as 'max'](...values));

  const above = others.at(-1)!.find(({ text }) => text)!;
  const own = cellAt(row, others.at(-1)!.indexOf(above));
  const standsOut = !own.text || isWords(own) !== isWords(above) || fractionsIn([own]) > 0;
  if (!wide && row !== results.at(-1)) return false;
  if (others[1] && (wide ? fractionsIn(row) > 1 : standsOut) && is(meanOf, 0.5)) return true;
  if (others[1] && (standsOut || wide)) return is(sum);
  // One number may equal a sum by chance, but hardly two.
  if (others[2] && numbersOf(row)[1] && isWorkedOut(row, others)) return true;
  return (standsOut || !!others[2]) && is(sum) && 'maybe';
}

/** The likeliest roles, and a second set if a row may or may not sum up the others. */
export function proposeRows(rows: readonly Row[]): [RowRole[], RowRole[]?] {
  const filled = columnsOf(rows).map((cells) => cells.filter(meansNumber).length);
  const fullest = Math.max(...filled);
  const main = filled.flatMap((count, column) => (count * 2 >= fullest ? column : []));
  const numbered = rows.map((row) => main.some((column) => meansNumber(row[column])));
  const roles = rolesByWords(rows, numbered);
  const all = (role: RowRole): Row[] => rows.filter((_, at) => roles[at] === role && numbered[at]);

  // With nothing else to count, a row such as "Whole class" is the result.
  const real = all('summary').find((row) => kindOf(labelOf(row)) !== 'unused');
  if (real && all('result').length === 0) roles[rows.indexOf(real)] = 'result';

  const wide = filled.filter(Boolean).length > 5;
  for (const row of [...all('result').slice(-2).reverse(), ...all('result').slice(0, 1)]) {
    const column = wide ? undefined : main.filter((at) => meansNumber(row[at])).at(-1);
    const sums = all('result')[1] && !isMarked(row) && checkEnd(row, all('result'), column);
    const before = [...roles];
    if (sums) roles[rows.indexOf(row)] = 'summary';
    if (sums === 'maybe') return [roles, before];
  }
  return [roles];
}
