import { outcomesOf, waysOfEvent } from '@lib/probability';
import { numbersFrom, type RuleSet } from '@lib/rules';
import { formatShort } from '@lib/language';
import { lengthRatio } from '@lib/text';

export function compareLength(throws: number): string {
  const ratio = lengthRatio(throws);
  if (ratio === 1) return 'The same as the standard game.';
  if (ratio >= 1.95) return `${formatShort(ratio)} times as long as the standard game.`;
  const percent = Math.abs(ratio - 1) * 100;
  const amount = percent < 0.5 ? 'Very slightly' : `${formatShort(percent, 0)}%`;
  return `${amount} ${ratio < 1 ? 'shorter' : 'longer'} than the standard game.`;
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
