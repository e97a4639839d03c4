import type { Fact } from '@lib/addition';
import { createGenerator } from '@lib/engine';
import { reachOf } from '@lib/platform';
import { draw } from './draw';
import { factsIn, type Sums } from './fact-sheet';

/** Each language has a file of these in `src/content/family-sheet/`. */
export type FamilyWords = Record<
  'title' | 'turns' | 'onADie' | 'total' | 'win' | 'player' | 'sums' | 'play' | 'practise' | 'foot',
  string
>;

export const SUMS_FOR_A_WEEK = 8;

/** The sums that the sheet has room for: the first of a list, or a spread of a family. */
export function sumsForTheWeek(sums: Sums): readonly Fact[] {
  const facts = factsIn(sums);
  const count = Math.min(SUMS_FOR_A_WEEK, facts.length);
  return sums.facts ? facts.slice(0, count) : draw(createGenerator(1), facts, count);
}

/** The first of these addresses that a family could open at home, if any. */
export function addressForHome(addresses: readonly string[]): string | undefined {
  return addresses.find(
    (address) => /^https?:\/\//.test(address) && reachOf(address) === 'anywhere',
  );
}
