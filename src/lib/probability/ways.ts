import {
  ALL_THROWS,
  assertWithin,
  isHit,
  readThrow,
  STANDARD_RULES,
  throwsTotalling,
  TOTALS,
  type ReadingKind,
  type RuleSet,
  type Throw,
} from '@lib/rules';

export const OUTCOMES: number = ALL_THROWS.length;

/** The throws that make a number. The double step changes what they gain, never which they are. */
export function hitsFor(need: number): Throw[] {
  return ALL_THROWS.filter((dice) => isHit(readThrow(need, dice)));
}

/** How many of the 36 throws make a number. */
export function waysToMake(need: number): number {
  return hitsFor(need).length;
}

export function hitChance(need: number): number {
  return waysToMake(need) / OUTCOMES;
}

export function waysByKind(
  need: number,
  rules: RuleSet = STANDARD_RULES,
): Record<ReadingKind, number> {
  const ways = { miss: 0, single: 0, total: 0, doubleStep: 0 };
  for (const dice of ALL_THROWS) ways[readThrow(need, dice, rules).kind] += 1;
  return ways;
}

/** How many of the 36 throws add up to a total: one column of the pyramid. */
export function waysToTotal(total: number): number {
  assertWithin('A total', total, { min: 1, max: 12 });
  return throwsTotalling(total).length;
}

/** The chance of each of `TOTALS`. */
export function chancesOfTotals(): number[] {
  return TOTALS.map((total) => waysToTotal(total) / OUTCOMES);
}

/** How many of the 36 throws move a player on by 0, 1 and 2 numbers. */
export function waysToAdvance(need: number, rules: RuleSet): [number, number, number] {
  const ways: [number, number, number] = [0, 0, 0];
  for (const dice of ALL_THROWS) ways[readThrow(need, dice, rules).gained.length] += 1;
  return ways;
}
