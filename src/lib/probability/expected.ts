import Fraction from 'fraction.js';
import { assertNeed, numbersFrom, type RuleSet } from '@lib/rules';
import { OUTCOMES, waysToAdvance, waysToMake } from './ways';

/** The mean number of throws to make one number. */
export function meanWait(need: number): Fraction {
  return new Fraction(OUTCOMES, waysToMake(need));
}

/**
 * The mean throws that one player spends on each number from `from` to the goal.
 * A double step can jump a number, which then costs nothing.
 */
export function throwsPerNumber(rules: RuleSet, from: number = 1): Fraction[] {
  assertNeed(from, rules);
  let jumped = new Fraction(0);
  return numbersFrom(from, rules.goal).map((need) => {
    const [, once, twice] = waysToAdvance(need, rules);
    const needed = new Fraction(1).sub(jumped);
    jumped = needed.mul(twice).div(once + twice);
    return needed.mul(meanWait(need));
  });
}

/** The mean throws for one player to reach the goal. Turn kind and round limit play no part. */
export function expectedThrows(rules: RuleSet, from: number = 1): Fraction {
  return throwsPerNumber(rules, from).reduce((total, throws) => total.add(throws));
}
