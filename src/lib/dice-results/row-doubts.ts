import { sum } from '@lib/rules';
import { cellAt, filledIn, nameRow, quote, type Row } from '@lib/spreadsheet';
import { isAbsent, meansNumber, numberIn, valueIn } from './cells';
import type { Draft, Finding } from './column-doubts';
import type { Layout } from './layouts';
import {
  addersAmong,
  couldBeThrows,
  endsInExtremes,
  followsTheory,
  isMeanOf,
  isStatisticOf,
} from './patterns';
import { headsTotals, isTitle, type Column } from './survey';
import { isDerived, isSummary, kindOf, needIn, SPOILT } from './vocabulary';

/** A row below the headings. */
export interface Line {
  readonly at: number;
  readonly row: Row;
  readonly label: string;
  /** Absent if it holds no result. */
  readonly numbers?: readonly number[];
}

const about = ({ at, row }: Pick<Line, 'at' | 'row'>, what: string, untick?: boolean): Finding => ({
  row: at,
  text: `${nameRow(row)} ${what}`,
  untick,
});

const isWords = (cell: string): boolean => !meansNumber(cell) && !isAbsent(cell);

export function linesOf({ survey, keys, values, noun }: Draft): Line[] {
  const unused = survey.columns.filter((each) => !values.includes(each) && each.kind !== 'other');
  const first = values[0]!.at;
  return survey.sheet.rows.slice(survey.start).map((row, place) => {
    const cells = values.map(({ at }) => cellAt(row, at));
    const isLabel = (each: Column): boolean =>
      keys.includes(each) ||
      each.kind === 'name' ||
      each.kind === 'numbering' ||
      (each.at < first && isWords(cellAt(row, each.at)));
    const [own, after] = [
      unused.filter(isLabel),
      unused.filter((each) => !each.kind && !each.numeric),
    ];
    const labels = (own.length > 0 || first > 0 ? own : after).map(({ at }) => cellAt(row, at));
    const label = (labels.some(Boolean) || cells.length === 1 ? labels : cells.filter(isWords))
      .join(' ')
      .trim();
    const numbers = cells.every(isAbsent)
      ? undefined
      : cells.map((cell) => valueIn(cell, noun) || 0);
    return { at: survey.start + place, row, label, numbers };
  });
}

/** What stands above the results, and is more than a title. */
export function titleDoubts({ survey: { sheet, head, start, columns }, pool }: Draft): Finding[] {
  return sheet.rows.slice(0, start).flatMap((row, at) => {
    const text = row.typed ?? filledIn(row).join(' ');
    const needs = filledIn(row).flatMap((cell) => needIn(cell) ?? []);
    if (pool !== 'totals' && needs.length > 0 && !needs.includes(pool))
      return about({ at, row }, `is about waits for ${needs[0]}, and these are waits for ${pool}.`);
    if (at === head && columns.filter(({ heading }) => heading).length > 1) return [];
    if (isDerived(text) && !/experiment|investigat|lesson|probabilit/i.test(text))
      return about({ at, row }, 'suggests that these are not results.');
    return at === head ||
      row.typed ||
      filledIn(row).length === 1 ||
      isTitle(row) ||
      filledIn(row).some((cell) => kindOf(cell) === 'other')
      ? []
      : about({ at, row }, 'is above the headings, and is left out.');
  });
}

const RANGE =
  /^(\d+ ?(-|–|to) ?\d+|[<>≤≥] ?\d+|\d+ ?\+|(over|under|more than|less than) \d+|\d+ or (more|less|fewer))( throws| rolls)?$/i;
const NUMBER_WORD =
  /\b(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty)$/;

/** What a row's own words say against it. */
export function labelDoubts(
  { survey, layout, pool, values }: Draft,
  lines: readonly Line[],
): Finding[] {
  const results = lines.filter(({ numbers }) => numbers);
  const labelled = results.filter(({ label }) => label).length;
  const need = survey.columns.find(({ kind }) => kind === 'need');
  const headings = survey.sheet.rows[survey.head]?.cells.join();
  const words = survey.columns.filter(
    (each) => !each.numeric && (!each.kind || each.kind === 'name'),
  );

  return lines.flatMap((line) => {
    const { row, label, numbers } = line;
    if (row.cells.join() === headings || (layout === 'across' && headsTotals(row)))
      return about(line, 'repeats the headings.', true);
    if (!numbers) {
      const typed = row.typed?.replace(/^\W*(pair|table|team|group) \d+/i, '') ?? '';
      const strayed =
        /\d/.test(typed) ||
        NUMBER_WORD.test(typed) ||
        words.some(({ at }) => meansNumber(cellAt(row, at)));
      return strayed ? about(line, 'has a number that could not be placed.') : [];
    }
    if (
      (isSummary(label) || (layout === 'across' && kindOf(label) === 'tally')) &&
      (results.length > 1 || isDerived(label))
    )
      return about(line, 'looks like a summary, not a result.', true);
    if (layout !== 'down' && RANGE.test(label))
      return about(line, 'looks like a range, and a range cannot be used.', true);
    const remark = survey.columns.find(
      ({ at, numeric }) => !numeric && SPOILT.test(cellAt(row, at)) && at > values[0]!.at,
    );
    if (remark) return about(line, `is marked ${quote(cellAt(row, remark.at))}.`, true);
    if (values.some(({ at, kind }) => kind === 'tally' && /^1{2,}$/.test(cellAt(row, at))))
      return about(line, 'has a tally typed in 1s. Write the count instead.', true);
    if (need && numberIn(cellAt(row, need.at)) !== pool)
      return about(line, `is not a wait for ${pool}.`, true);
    if (!label && 2 * labelled > results.length)
      return about(line, 'has no name, unlike the others.', line === results.at(-1));
    if (
      label &&
      2 * labelled <= results.length &&
      (labelled < results.length / 2 || row.typed) &&
      !survey.columns.some(({ kind }) => kind === 'name')
    )
      return about(line, 'has words, unlike the others.', true);
    const short = layout === 'across' && row.cells.length <= values.at(-1)!.at;
    return short ? about(line, 'stops short of eleven counts. The last are taken as none.') : [];
  });
}

/** What the numbers say against a row. `lines` are those still thought to be results. */
export function numberDoubts(
  { layout, pool, picked, keys, survey }: Draft,
  lines: readonly Line[],
): Finding[] {
  if (lines.length === 0) return [];
  const numbers = lines.map((line) => line.numbers!);
  const isWaits = layout === 'list' && pool !== 'totals';
  const adders = layout === 'across' || isWaits ? addersAmong(numbers) : new Set();
  const named = survey.columns.some(({ kind }) => kind === 'name');
  const seen = new Set<string>();

  return lines.flatMap((line, at) => {
    const own = numbers[at]!;
    if (adders.has(at) && (layout !== 'across' || sum(own) > 11))
      return about(line, 'adds up other rows.', true);
    const extreme = /^(max|min)\.?( (wait|throws))?$/i.exec(line.label)?.[1]!.toLowerCase() as
      'max' | 'min' | undefined;
    const isBeyond = (other: readonly number[]): boolean =>
      other.some((each, place) => Math[extreme!](each, own[place]!) !== own[place]);
    if (extreme && lines.length > 2 && !numbers.some(isBeyond))
      return about(line, `may be the ${extreme}imum of the others.`, true);
    if (isWaits && at > 2 && at >= lines.length - 2 && endsInExtremes(numbers.flat()))
      return about(line, 'may be the shortest or longest of the others.', true);
    const mayBeMean =
      at === lines.length - 1 &&
      (isWaits
        ? at > 3 || (at > 1 && own[0]! * lines.length === sum(numbers.flat()))
        : layout === 'across' && at > 1 && sum(own) > 11);
    if (
      mayBeMean &&
      own.every((each, place) =>
        isMeanOf(
          each,
          numbers.slice(0, -1).map((other) => other[place]!),
        ),
      )
    )
      return about(line, 'is the mean of the others.', true);
    if (layout === 'across' && followsTheory(own))
      return about(line, 'has just the shape of the theory.', true);
    if (layout === 'across' && !picked.headed && couldBeThrows(own))
      return about(line, 'could be eleven throws, not eleven counts.');
    const print =
      layout === 'across'
        ? sum(own) > 11
          ? own.join()
          : ''
        : keys[0] && !named
          ? cellAt(line.row, keys[0].at)
          : '';
    const repeated = print && seen.has(print);
    seen.add(print);
    return repeated
      ? about(
          line,
          layout === 'across' ? 'is the same as an earlier row.' : `lists ${print} again.`,
          layout === 'across',
        )
      : [];
  });
}

/** A tail longer than this is more results, not figures about them. */
const FOOTER = 6;

/** Results that follow a summary, a new heading, or a gap that seems to mean something. */
export function breakDoubts(
  lines: readonly Line[],
  summaries: ReadonlySet<number>,
  layout: Layout,
): Finding[] {
  const results = lines.filter(({ at, numbers }) => numbers && !summaries.has(at));
  const evenlySpaced = lines.length > 2 && lines.slice(1).every(({ row }) => row.afterGap);
  const isBreak = ({ at, row, label, numbers }: Line): boolean =>
    summaries.has(at) ||
    (!numbers &&
      (isSummary(label) ||
        (!evenlySpaced && !!row.afterGap && filledIn(row).length === 1 && at > lines[0]!.at)));
  const firstBreak = lines.find(isBreak);
  const follower = firstBreak && results.find(({ at }) => at > firstBreak.at);
  if (follower)
    return [
      about(
        follower,
        `comes after ${nameRow(firstBreak.row).replace('L', 'l')}. Are it and the rest results?`,
      ),
    ];

  const gap = evenlySpaced
    ? undefined
    : lines.filter(({ row }, at) => at > 0 && row.afterGap).at(-1);
  const [before, after] = [
    results.filter(({ at }) => gap && at < gap.at),
    results.filter(({ at }) => gap && at >= gap.at),
  ];
  const wordsIn = ({ label }: Line): number => label.split(' ').length;
  const isOdd = (line: Line): boolean =>
    (layout === 'list' &&
      isStatisticOf(
        line.numbers![0]!,
        before.map(({ numbers }) => numbers![0]!),
      )) ||
    (/(^| )\p{Ll}{2}/u.test(line.label.replace(/ and /, ' ')) &&
      before.every((each) => wordsIn(each) < wordsIn(line)));
  // A lone first line is as likely to be a title.
  if (
    before.length === 1 &&
    after.length > 1 &&
    after.every((each) => wordsIn(each) < wordsIn(before[0]!))
  )
    return [about(before[0]!, 'stands apart. Is it a result, or a title?')];
  return after.length > FOOTER
    ? []
    : after
        .filter(isOdd)
        .map((line) => about(line, 'comes after a gap, and may be no result.', true));
}
