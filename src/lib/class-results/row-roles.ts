import { sum } from '@lib/rules';
import { isNumber, isWords, mostly, TALLY_MARKS } from './cells';
import { cellAt, columnsOf, labelOf, numbersOf, textOf, type Row } from './grid';
import { headsTotals, kindOf, sumsUp } from './headings';

export type RowRole = 'heading' | 'result' | 'summary' | 'unused';

const known = (row: Row): number =>
  row.filter(({ text }) => /\p{L}/u.test(text) && kindOf(text)).length;
const isMarked = (row: Row): boolean => /^'/.test(row[0]!.text);

/** "Throw, 1, 2, 3…" above the results. */
function countsAcross(row: Row): boolean {
  const fewest = /name|numbering/.test(kindOf(labelOf(row))) ? 2 : 5;
  return numbersOf(row).length >= fewest && numbersOf(row).every((value, at) => value === at + 1);
}

/** The row that heads the results, or -1: the last that surely is one, or else the likeliest. */
function findHeadings(top: readonly Row[], numbered: readonly boolean[]): number {
  const first = numbered.indexOf(true);
  const sure = top.map((row, at) =>
    headsTotals(row) || (at === first && countsAcross(row))
      ? numbered.includes(true, at + 1) || known(row) > 0
      : !numbered[at] && known(row) > 1,
  );
  const start = numbered.findIndex((has, at) => has && !sure[at] && at > sure.indexOf(true));
  if (sure.includes(true)) return sure.lastIndexOf(true, start);
  const width = numbersOf(top[first] ?? []).length;
  const scores = top.slice(0, first).map((row) => {
    const words = row.filter(isWords).length;
    return words * 2 > width && (words > 1 || kindOf(textOf(row)) !== 'unused')
      ? words + known(row)
      : 0;
  });
  return scores.lastIndexOf(Math.max(1, ...scores));
}

function rolesByWords(rows: readonly Row[], numbered: readonly boolean[]): RowRole[] {
  const head = findHeadings(rows.slice(0, 30), numbered);
  const start = numbered.indexOf(true, head + 1);
  const nameOf = (row: Row): string => labelOf(row) || textOf(row);
  const repeats = (row: Row = []): boolean => head >= 0 && nameOf(row) === nameOf(rows[head]!);
  // Other headings start another table, which most likely sums up this one.
  const end = rows.findIndex(
    (row, at) => at > start && !numbered[at] && !repeats(row) && known(row) > 1,
  );
  return rows.map((row, at) => {
    const filled = row.filter(({ text }) => text).length;
    if (filled === 0 || /^(# |```)/.test(row[0]!.text) || (end > start && at >= end))
      return 'unused';
    if (repeats(row) || (at === head - 1 && filled > 1 && !numbered[at])) return 'heading';
    if (at < (head < 0 ? start : head)) return 'unused';
    if (at < start && /^(\(|$)/.test(row[0]!.text)) return 'heading';
    if (sumsUp(labelOf(row)) && !isMarked(row)) return 'summary';
    const apart = !textOf(rows[at - 1]) || repeats(rows[at + 1]) || / .* /.test(textOf(row));
    return !numbered[at] && filled === 1 && apart ? 'unused' : 'result';
  });
}

/** The likeliest roles, and a second set if the last row may or may not be the sum of the others. */
export function proposeRows(rows: readonly Row[]): [RowRole[], RowRole[]?] {
  const filled = columnsOf(rows).map((cells) => cells.filter(isNumber).length);
  const fullest = Math.max(...filled);
  const main = filled.flatMap((count, column) => (count * 2 >= fullest ? column : []));
  const numbered = rows.map((row) => main.some((column) => isNumber(row[column])));
  const roles = rolesByWords(rows, numbered);
  const having = (role: RowRole): Row[] =>
    rows.filter((_, at) => roles[at] === role && numbered[at]);
  const valueIn = (row: Row, column: number = main.at(-1)!): number =>
    cellAt(row, column).value || 0;

  // With nothing else to count, a row such as "Frequency" or "Whole class" is the result.
  const real = having('summary').filter((row) => kindOf(labelOf(row)) !== 'unused');
  const best = real.find((row) => !row.some(({ text }) => TALLY_MARKS.test(text))) ?? real[0];
  if (best && having('result').length === 0) roles[rows.indexOf(best)] = 'result';
  // Max is a pupil, unless the number beside it is somebody else's too.
  for (const row of having('result')
    .slice(-3)
    .filter((row) => /^(max|min)\b/i.test(labelOf(row)))) {
    const twins = having('result').filter((other) => valueIn(other) === valueIn(row));
    if (twins.length > 1) roles[rows.indexOf(row)] = 'summary';
  }

  const others = having('result');
  const last = others.pop();
  if (!last || others.length === 0 || isMarked(last)) return [roles];
  const isSum = (column?: number): boolean =>
    valueIn(last, column) === sum(others.map((row) => valueIn(row, column)));
  const wide = main.length > 5;
  if (!(wide ? mostly(main, isSum) : isSum())) return [roles];
  const summed = roles.map((role, at) => (rows[at] === last ? 'summary' : role));
  const lead = others[0]!.findIndex(({ text }) => text);
  const [own, usual] = [cellAt(last, lead), others[0]![lead]!];
  const standsOut = !own.text || isWords(own) !== isWords(usual);
  if (others.length > 1 && (wide || standsOut)) return [summed];
  return standsOut || (others.length > 2 && filled.length === 1) ? [summed, roles] : [roles];
}
