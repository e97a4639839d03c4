import { assertWithin, kitOf, numbersFrom, sum, totalsWith, type RuleSet } from '@lib/rules';
import { ONE, times } from './polynomial';
import { chancesOfTotals } from './ways';

/** Factorials overflow a little beyond this. */
const SAMPLE_SIZES = { min: 1, max: 100 };

/** The chance that a total is thrown more often than any other, in a sample of so many throws. */
export function chanceOfCommonest(total: number, throws: number, rules: RuleSet): number {
  const chanceOfTotal = chancesOfTotals(rules);
  const totals = totalsWith(kitOf(rules));
  assertWithin('A total', total, { min: totals[0]!, max: totals.at(-1)! });
  assertWithin('The number of throws', throws, SAMPLE_SIZES);
  const factorial = (count: number): number => numbersFrom(1, count).reduce((a, b) => a * b, 1);
  // A multinomial chance is n! times the product of these, over the totals.
  const weight = (each: number, count: number): number =>
    chanceOfTotal[totals.indexOf(each)]! ** count / factorial(count);

  const chances = numbersFrom(1, throws).map((count) => {
    const othersFewer = totals
      .filter((other) => other !== total)
      .map((other) => ({
        lowest: 0,
        terms: numbersFrom(0, count - 1).map((k) => weight(other, k)),
      }))
      .reduce(times, ONE);
    return weight(total, count) * (othersFewer.terms[throws - count] ?? 0);
  });
  return sum(chances) * factorial(throws);
}
