import { assertNeed, STANDARD_RULES, type RuleSet } from './rule-set';
import { assertThrow, totalOf, type Throw } from './throw';

/** Whether the first and the second die were used. */
export type Counted = readonly [boolean, boolean];

export type Reading = { readonly counted: Counted } & (
  | { readonly kind: 'miss'; readonly gained: readonly [] }
  | { readonly kind: 'single' | 'total'; readonly gained: readonly [number] }
  | { readonly kind: 'doubleStep'; readonly gained: readonly [number, number] }
);

export type ReadingKind = Reading['kind'];

/** What a throw does for a player who needs `need`. Nothing else decides what a hit is. */
export function readThrow(need: number, dice: Throw, rules: RuleSet = STANDARD_RULES): Reading {
  assertNeed(need, rules);
  assertThrow(dice);
  const [first, second] = dice;

  if (first === need || second === need) {
    const other = first === need ? second : first;
    return rules.doubleStep && other === need + 1
      ? { kind: 'doubleStep', gained: [need, other], counted: [true, true] }
      : { kind: 'single', gained: [need], counted: [first === need, first !== need] };
  }
  return totalOf(dice) === need
    ? { kind: 'total', gained: [need], counted: [true, true] }
    : { kind: 'miss', gained: [], counted: [false, false] };
}

export function isHit(reading: Reading): boolean {
  return reading.kind !== 'miss';
}
