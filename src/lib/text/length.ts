import { expectedThrows } from '@lib/probability';
import { STANDARD_RULES, type RuleSet } from '@lib/rules';
import { minutesFor, SECONDS_A_THROW } from './duration';
import { textWords } from './words';

/** A game is very long when it takes this many times the standard game's throws. */
const VERY_LONG = 2;

export const meanLength = (rules: RuleSet): number => expectedThrows(rules).valueOf();

/** A rule set's mean throws for one player, over the standard game's. */
export function lengthRatio(throws: number): number {
  return throws / meanLength(STANDARD_RULES);
}

export function warnOfLength(throws: number): string | undefined {
  if (lengthRatio(throws) < VERY_LONG) return undefined;
  return textWords.veryLong(minutesFor(throws, SECONDS_A_THROW), SECONDS_A_THROW);
}
