import { expectedThrows, outcomesOf, waysOfEvent } from '@lib/probability';
import { numbersFrom, STANDARD_RULES, type RuleSet } from '@lib/rules';
import { formatShort } from '@lib/language';
import { formatDuration, SECONDS_A_THROW } from '@lib/text';

/** A game is very long when it takes this many times the standard game's throws. */
const VERY_LONG = 2;

export const meanLength = (rules: RuleSet): number => expectedThrows(rules).valueOf();

/** A rule set's mean throws for one player, over the standard game's. */
export function lengthRatio(throws: number): number {
  return throws / meanLength(STANDARD_RULES);
}

export function compareLength(throws: number): string {
  const ratio = lengthRatio(throws);
  if (ratio === 1) return 'The same as the standard game.';
  if (ratio >= 1.95) return `${formatShort(ratio)} times as long as the standard game.`;
  const percent = Math.abs(ratio - 1) * 100;
  const amount = percent < 0.5 ? 'Very slightly' : `${formatShort(percent, 0)}%`;
  return `${amount} ${ratio < 1 ? 'shorter' : 'longer'} than the standard game.`;
}

export function warnOfLength(throws: number): string | undefined {
  if (lengthRatio(throws) < VERY_LONG) return undefined;
  return `This is a very long game: about ${formatDuration(throws)} for one player alone, at ${SECONDS_A_THROW} seconds a throw. A lower goal or a limit on rounds would shorten it.`;
}

export interface NumberFigures {
  readonly ways: number;
  /** Infinite for a number that the dice cannot make. */
  readonly wait: number;
}

/** For each number from 1 to the goal, whether or not the clock can be finished. */
export function figuresByNumber(rules: RuleSet): NumberFigures[] {
  return numbersFrom(1, rules.goal).map((value) => {
    const ways = waysOfEvent({ kind: 'number', value }, rules);
    return { ways, wait: outcomesOf(rules) / ways };
  });
}
