import { ALL_FACTS, type Fact } from './facts';
import type { Picture } from './step';

/** In the order that schools teach them. */
export const FAMILIES = [
  'add1',
  'add2',
  'doubles5',
  'partners',
  'add10',
  'add0',
  'near10',
  'rest10',
  'doubles20',
  'bridging',
] as const;
export type Family = (typeof FAMILIES)[number];

/** Sums with 0 are kept out of "Adding 1", "2" and "10", whose names would answer them. */
const HOLDS: Record<Family, (small: number, large: number) => boolean> = {
  add1: (small) => small === 1,
  add2: (small, large) => small === 2 || (small === 1 && large === 2),
  doubles5: (small, large) => small === large && small > 0 && small <= 5,
  partners: (small, large) => small + large === 10,
  add10: (small, large) => large === 10 && small > 0,
  add0: (small) => small === 0,
  near10: (small, large) => large - small === 1 && small > 0 && large <= 5,
  rest10: (small, large) => small > 2 && large - small > 1 && small + large < 10,
  doubles20: (small, large) => large - small <= 1 && small + large > 10,
  bridging: (small, large) => large - small > 1 && small + large > 10 && large < 10,
};

/** Where a fact fits several families, the one with the handiest strategy comes first. */
const HANDIEST: readonly Family[] = [
  'add0',
  'doubles5',
  'partners',
  'add10',
  'add1',
  'near10',
  'add2',
  'rest10',
  'doubles20',
  'bridging',
];

export function isInFamily(fact: Fact, family: Family): boolean {
  return HOLDS[family](Math.min(...fact), Math.max(...fact));
}

/** Every fact that fits a family. Families overlap: 8 + 2 is in both "Adding 2" and "Partners". */
export function factsOf(family: Family): Fact[] {
  return ALL_FACTS.filter((fact) => isInFamily(fact, family));
}

/** Choosing a child's next sum asks for these many thousands of times. */
const filed = new WeakMap<Fact, Family>();

/** The one family that a fact is filed under. */
export function familyOf(fact: Fact): Family {
  const family = filed.get(fact) ?? HANDIEST.find((each) => isInFamily(fact, each))!;
  if (!filed.has(fact)) filed.set(fact, family);
  return family;
}

const FAMILY_PICTURES: Record<Family, Picture> = {
  add1: 'line',
  add2: 'line',
  doubles5: 'rows',
  partners: 'frames',
  add10: 'frames',
  add0: 'parts',
  near10: 'rows',
  rest10: 'frames',
  doubles20: 'rows',
  bridging: 'frames',
};

/** The picture of a family's strategy for this fact, or of the fact's own if it does not fit. */
export function pictureOfFact(fact: Fact, taught?: Family): Picture {
  const family = taught && isInFamily(fact, taught) ? taught : familyOf(fact);
  // Only a 5 makes "a row of five and some more" plain to see.
  return family === 'rest10' && !fact.includes(5) ? 'line' : FAMILY_PICTURES[family];
}
