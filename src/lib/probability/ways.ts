import {
  ALL_THROWS,
  allThrows,
  assertNeed,
  assertPlace,
  assertRules,
  assertWithin,
  gainOf,
  kitOf,
  makes,
  placesOn,
  readThrow,
  totalOf,
  totalsWith,
  type AnyThrow,
  type ReadingKind,
  type RuleSet,
} from '@lib/rules';
import { alikeThrows } from './alike';

/** The throws of two ordinary dice. */
export const OUTCOMES: number = ALL_THROWS.length;

/** How many equally likely throws a rule set's dice have. */
export function outcomesOf(rules: RuleSet): number {
  return allThrows(rules).length;
}

/** The throws that make a number. A double step or a run changes what they gain, never which. */
export function hitsFor(need: number, rules: RuleSet): AnyThrow[] {
  assertNeed(need, rules);
  return allThrows(rules).filter((dice) => makes(need, dice));
}

/** How many of the throws make a number. */
export function waysToMake(need: number, rules: RuleSet): number {
  return hitsFor(need, rules).length;
}

export function hitChance(need: number, rules: RuleSet): number {
  return waysToMake(need, rules) / outcomesOf(rules);
}

export function waysByKind(place: number, rules: RuleSet): Record<ReadingKind, number> {
  assertPlace(place, rules);
  const ways = { miss: 0, single: 0, total: 0, doubleStep: 0 };
  for (const dice of allThrows(rules)) ways[readThrow(place, dice, rules).kind] += 1;
  return ways;
}

/** How many of the throws have this total of all their dice: one column of the pyramid. */
export function waysToTotal(total: number, rules: RuleSet): number {
  assertRules(rules);
  const totals = totalsWith(kitOf(rules));
  assertWithin('A total', total, { min: Math.min(1, ...totals), max: Math.max(...totals) });
  return allThrows(rules).filter((dice) => totalOf(dice) === total).length;
}

/** The chance of each total, from the lowest that the dice have to the highest. */
export function chancesOfTotals(rules: RuleSet): number[] {
  assertRules(rules);
  return totalsWith(kitOf(rules)).map((total) => waysToTotal(total, rules) / outcomesOf(rules));
}

/** By place: how many of the throws move a player on by 0, 1, 2 and, in a run, more places. */
export function advancesByPlace(rules: RuleSet): readonly (readonly number[])[] {
  assertRules(rules);
  const throws = alikeThrows(rules);
  const rows = placesOn(rules).map((place) => {
    const advances = [0, 0, 0];
    for (const { dice, ways } of throws) {
      const gain = gainOf(place, dice, rules);
      while (advances.length <= gain) advances.push(0);
      advances[gain]! += ways;
    }
    return advances;
  });
  return [[], ...rows];
}
