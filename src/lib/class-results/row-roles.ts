import { sum } from '@lib/rules';
import { isMarks, isNumber, isWords, mostly } from './cells';
import { cellAt, columnsOf, labelOf, numbersOf, textOf, type Row } from './grid';
import { headsTotals, kindOf, sumsUp } from './headings';

export type RowRole = 'heading' | 'result' | 'summary' | 'unused';

const known = (row: Row): number => row.filter((cell) => isWords(cell) && kindOf(cell.text)).length;
const isMarked = (row: Row): boolean => /^'/.test(row[0]!.text);

/** The row that heads the results, or -1: the last that surely is one, or else the likeliest. */
function findHeadings(top: readonly Row[], numbered: readonly boolean[]): number {
  const first = numbered.indexOf(true);
  const numbers = numbersOf(top[first] ?? []);
  // As in "Throw, 1, 2, 3…".
  const countsUp = numbers.every((value, at) => value === at + 1);
  const countsAcross = countsUp && numbers.length > (known(top[first] ?? []) ? 1 : 4);
  const sure = top.map((row, at) =>
    headsTotals(row) || (at === first && countsAcross)
      ? numbered.includes(true, at + 1) || known(row) > 0
      : !numbered[at] && known(row) > 1,
  );
  const start = numbered.findIndex((has, at) => has && !sure[at] && at > sure.indexOf(true));
  if (sure.includes(true)) return sure.lastIndexOf(true, start);
  const scores = top.slice(0, first).map((row) => {
    const words = row.filter((cell) => isWords(cell) && kindOf(cell.text) !== 'unused').length;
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

/** The likeliest roles, and a second set if the last row may or may not sum up the others. */
export function proposeRows(rows: readonly Row[]): [RowRole[], RowRole[]?] {
  const filled = columnsOf(rows).map((cells) => cells.filter(isNumber).length);
  const fullest = Math.max(...filled);
  const main = filled.flatMap((count, column) => (count * 2 >= fullest ? column : []));
  const numbered = rows.map((row) => main.some((column) => isNumber(row[column])));
  const roles = rolesByWords(rows, numbered);
  const all = (role: RowRole): Row[] => rows.filter((_, at) => roles[at] === role && numbered[at]);
  const valueIn = (row: Row, column = main.at(-1)): number => cellAt(row, column).value || 0;

  // With nothing else to count, a row such as "Frequency" or "Whole class" is the result.
  const real = all('summary').filter((row) => kindOf(labelOf(row)) !== 'unused');
  const best = real.find((row) => !row.some(isMarks)) ?? real[0];
  if (best && all('result').length === 0) roles[rows.indexOf(best)] = 'result';
  // Among other names, Tally is a pupil.
  if (all('result').some((row) => row !== best && !kindOf(labelOf(row))))
    for (const row of real) if (/^tally$/i.test(labelOf(row))) roles[rows.indexOf(row)] = 'result';

  const results = all('result');
  const ends = [...results.slice(-2).reverse(), ...results.slice(0, 1)];
  for (const row of results[1] ? ends.filter((end) => !isMarked(end)) : []) {
    const others = results.filter((other) => other !== row);
    const rest = (at = main.at(-1)): number[] => numbersOf(others.map((one) => cellAt(one, at)));
    const summed = roles.map((role, at) => (rows[at] === row ? 'summary' : role));
    // Max is a pupil, unless each number beside it is the greatest of the rest. Likewise Min.
    const pick = /^max/i.test(labelOf(row)) ? Math.max : Math.min;
    const isBare = row !== results[0] && /^(max|min)\.?( wait| throws)?$/i.test(labelOf(row));
    if (isBare && row.every(({ value }, at) => !value || value === pick(...rest(at))))
      roles[rows.indexOf(row)] = 'summary';

    const wide = main.length > 5;
    const isSum = (column?: number): boolean => valueIn(row, column) === sum(rest(column));
    const lead = others.at(-1)!.find(({ text }) => text)!;
    const own = cellAt(row, others.at(-1)!.indexOf(lead));
    const standsOut = !own.text || isWords(own) !== isWords(lead);
    const isMean = standsOut && Math.abs(valueIn(row) - sum(rest()) / others.length) <= 0.5;
    if (!(wide ? mostly(main, isSum) : row === ends[0] && (isSum() || isMean))) continue;
    if (others[1] && (wide || standsOut)) return [summed];
    if (standsOut || (others[2] && filled.length === 1)) return [summed, roles];
  }
  return [roles];
}
