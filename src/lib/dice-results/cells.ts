import { isWithin, TOTAL_RANGE } from '@lib/rules';
import { quote } from '@lib/spreadsheet';
import { formatNumber, withPlainDigits } from '@lib/language';
import { COUNTS, WAITS } from './pool';

const RANGES = { die: { min: 1, max: 6 }, total: TOTAL_RANGE, count: COUNTS, wait: WAITS };
export type Noun = keyof typeof RANGES;

/** Marks in groups of four are left unread: each may be a five whose stroke could not be typed. */
const TALLY = /^(?:(?:卌|[|Il/]{5}|[|Il]{4}[/\\]) ?)*(?:[|Il/]*)$/;
const NUMBER = /^'?(-?\d+(?:[.,]\d+)?)(?:[.)]| ?(?:throws?|rolls?|times?|goes|go|tries|turns?))?$/i;
const TWO_DICE = /^\(?([1-6]) ?(?:[+&]|and|,(?=.*\))) ?([1-6])\)?(?: ?= ?(\d+))?$/;

/** NaN for a blank or for words. */
export function numberIn(cell: string): number {
  return parseFloat(
    NUMBER.exec(withPlainDigits(cell).replace('−', '-'))?.[1]!.replace(',', '.') ?? '',
  );
}

export function valueIn(cell: string, noun: Noun): number {
  if (noun === 'count' && cell && TALLY.test(cell))
    return cell.replaceAll('卌', '|||||').replaceAll(' ', '').length;
  const [, first, second, written] =
    (noun === 'total' && TWO_DICE.exec(withPlainDigits(cell))) || [];
  const total = Number(first) + Number(second);
  return first && (!written || Number(written) === total) ? total : numberIn(cell);
}

/** A number, even if it is mistyped as "3O", hedged as "14?" or a range, or is marks or two dice. */
export function meansNumber(cell: string): boolean {
  const plain = withPlainDigits(cell);
  return (
    !Number.isNaN(valueIn(cell, 'total')) ||
    /^[|/卌][|/\\卌 ]*$/.test(cell) ||
    (/\d/.test(plain) &&
      /^(?:[^\p{L}]|[OoIl]|to|over|under|or more|throws?|rolls?)+$/u.test(plain) &&
      !/\d[/:]\d+[/: ]|-\d+-/.test(plain))
  );
}

/** Blank, or a word for having no result. */
export const isAbsent = (cell: string): boolean =>
  /^(?:[-–—]*|\(?(?:absent|abs|away|ill|sick|off|n\/?a|dnf|no result|not here|did ?n[o'’]t (?:finish|play))\.?\)?)$/i.test(
    cell,
  );

/** Why a cell does not hold a whole number of this kind, unless it does. */
export function faultIn(cell: string, noun: Noun): string | undefined {
  const value = valueIn(cell, noun);
  if (!cell) return `the ${noun} is missing.`;
  if (Number.isNaN(value)) return `${quote(cell)} is not a number.`;
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(cell))
    return `${quote(cell)} could be thousands or a decimal.`;
  if (!Number.isInteger(value)) return `${quote(cell)} is not a whole number.`;
  if (isWithin(value, RANGES[noun])) return undefined;
  const bounds = `${RANGES[noun].min} to ${formatNumber(RANGES[noun].max)}`;
  const hint = noun === 'wait' && value === 0 ? ', counting the throw that hits' : '';
  return `a ${noun} of ${value} is impossible. It must be from ${bounds}${hint}.`;
}
