import { isWithin, sum, TOTAL_RANGE } from '@lib/rules';
import { formatNumber } from '@lib/text';
import { COUNTS, WAITS, type Pool } from './pool';

/** `value` is NaN for words and blanks. */
export type Cell = Readonly<{ text: string; line: number; value: number }>;

export const RANGES = { die: { min: 1, max: 6 }, total: TOTAL_RANGE, count: COUNTS, wait: WAITS };
export type Noun = keyof typeof RANGES;

export const UNITS = /(\d) ?(?:throws?|rolls?|times?|goes|go|tries|turns?)\b/gi;
const TALLY_MARKS = /^(?:[|/\\卌 ]+|[I ]+|[l ]+)$/;
const NUMBER = /^(?:['x×]|\((?=\d+\)))?([-+]?\d+([.,]\d+| \d{3})*(e[-+]?\d\d?)?)[.)]?$/i;
/** A number, even if it is mistyped as "3O" or hedged as "14?" or "14-15". */
const NEARLY_NUMBER = /^(?=.*\d)[~<>]?[\dOoIl]+([?*+]|-\d+)?$/;
/** A total, written as "3 + 4", "Total of 7" or "7s". */
const TOTAL = /^([1-6]) ?(?:[-+&]|and) ?([1-6])$|^(?:total|sum)(?: of)?[ _]?(\d+)$|^(\d+)['’]?s$/i;

/** Writes dice given as "(3, 4)" as "3+4". */
export const joinDice = (text: string): string => text.replace(/\((\d), ?(\d)\)/g, '$1+$2');

export function valueOf(text: string, pool?: Pool): number {
  if (TALLY_MARKS.test(text)) return text.replaceAll(' ', '').replaceAll('卌', '|||||').length;
  const plain = text.normalize('NFKC').replace(UNITS, '$1').replace('−', '-');
  const parts = pool === 'totals' && TOTAL.exec(joinDice(plain));
  if (parts) return sum(parts.slice(1).map((part) => Number(part ?? 0)));
  return parseFloat(NUMBER.exec(plain)?.[1]!.replaceAll(' ', '').replace(',', '.') ?? '');
}

export const isNumber = (cell?: Cell): boolean => !Number.isNaN(cell?.value ?? NaN);
export const meansNumber = (cell?: Cell): boolean =>
  isNumber(cell) || NEARLY_NUMBER.test(cell?.text ?? '');
export const isWords = (cell?: Cell): boolean => !!cell?.text && !meansNumber(cell);
export const isMarks = ({ text }: Cell): boolean => TALLY_MARKS.test(text);
export const quote = (text: string): string => `“${text.replace(/^(.{40}).+/, '$1…')}”`;

/** Why a cell does not hold a whole number of this kind, unless it does. */
export function faultIn({ text, value }: Cell, noun: Noun): string | undefined {
  if (!text) return `the ${noun} is missing.`;
  if (NEARLY_NUMBER.test(text) && /[a-z]/i.test(text)) return `${quote(text)} has a letter in it.`;
  if (Number.isNaN(value)) return `${quote(text)} is not a number.`;
  if (/^[1-9]\d{0,2}([.,]\d{3})+$/.test(text)) {
    return `${quote(text)} could be thousands or a decimal. Write it with digits only.`;
  }
  if (!Number.isInteger(value)) return `${quote(text)} is not a whole number.`;
  if (isWithin(value, RANGES[noun])) return undefined;
  const bounds = `${RANGES[noun].min} to ${formatNumber(RANGES[noun].max)}`;
  const hint = noun === 'wait' && value === 0 ? ', counting the throw that hits' : '';
  return `a ${noun} of ${value} is impossible. It must be from ${bounds}${hint}.`;
}
