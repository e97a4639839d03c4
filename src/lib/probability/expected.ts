import Fraction from 'fraction.js';
import { assertPlace, lastPlace, numbersFrom, type RuleSet } from '@lib/rules';
import { advancesByPlace, outcomesOf, waysToMake } from './ways';

/** The mean number of throws to make one number. */
export function meanWait(need: number, rules: RuleSet): Fraction {
  const ways = waysToMake(need, rules);
  return new Fraction(outcomesOf(rules), ways);
}

/**
 * The mean throws spent at each place, over one denominator. That is the product of every place's
 * hits, so each division below is exact, and no long fraction has to be reduced on the way.
 */
function throwsSpent(rules: RuleSet, from: number): { spent: bigint[]; over: bigint } {
  assertPlace(from, rules);
  const advances = advancesByPlace(rules);
  const outcomes = outcomesOf(rules);
  const places = numbersFrom(from, lastPlace(rules));
  const hitsAt = (place: number): bigint => BigInt(outcomes - advances[place]![0]!);
  const over = places.reduce((product, place) => product * hitsAt(place), 1n);

  const reached = new Map([[from, over]]);
  const spent = places.map((place) => {
    const perHit = (reached.get(place) ?? 0n) / hitsAt(place);
    advances[place]!.forEach((ways, gain) => {
      reached.set(place + gain, (reached.get(place + gain) ?? 0n) + perHit * BigInt(ways));
    });
    return perHit * BigInt(outcomes);
  });
  return { spent, over };
}

/**
 * The mean throws that one player spends at each place, from `from` to the last.
 * A double step or a run can jump a place, which then costs nothing.
 */
export function throwsPerNumber(rules: RuleSet, from: number = 1): Fraction[] {
  const { spent, over } = throwsSpent(rules, from);
  return spent.map((throws) => new Fraction(throws, over));
}

/** The mean throws for one player to finish. Turn kind and round limit play no part. */
export function expectedThrows(rules: RuleSet, from: number = 1): Fraction {
  const { spent, over } = throwsSpent(rules, from);
  return new Fraction(
    spent.reduce((total, throws) => total + throws),
    over,
  );
}
