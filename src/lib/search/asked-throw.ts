import { CLOCK_RANGE, isThrowWith, isWithin, STANDARD_KIT, type AnyThrow } from '@lib/rules';

/** A question about one throw: "I need 4 and threw 4 and 1". */
export interface AskedThrow {
  readonly need: number;
  readonly dice: AnyThrow;
}

const NEED = 'need(?:s|ed|ing)? (?:an? |the )?(?<need>\\d+)';
const DICE = '(?:threw|rolled) (?:a )?(?<first>\\d) (?:and )?(?:a )?(?<second>\\d)';
const THEN = ' (?:(?:and|but|when|i|we|you|he|she|they) )*';
/** Any other word could change the last number's meaning: "and a 5", "more", "times". */
const END = '(?:$| (?:is|was|do|does|did|can|what|so|i|we|you|he|she|they|my)\\b)';

const STATEMENTS = [NEED + THEN + DICE, DICE + THEN + NEED].map(
  (statement) => new RegExp(`\\b${statement}${END}`),
);
const DENIAL = /\b(?:dont|doesnt|didnt|not|never|longer) (?:need|threw|rolled)/;

/** The needed number and two ordinary dice, if a query states them plainly and side by side. */
export function askedThrow(words: readonly string[]): AskedThrow | undefined {
  const text = words.join(' ').replace(/\bdouble (\d)s?\b|\b2 (\d)s\b/g, '$1$2 $1$2');
  const stated = STATEMENTS.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  if (!stated || DENIAL.test(text)) return undefined;
  const need = Number(stated.need);
  const dice = [stated.first, stated.second].map(Number);
  return isWithin(need, CLOCK_RANGE) && isThrowWith(STANDARD_KIT, dice)
    ? { need, dice }
    : undefined;
}
