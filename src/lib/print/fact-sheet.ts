// As with the levels, a link to one of these sheets must always give the same questions.
import { factsOf, type Fact, type Family } from '@lib/addition';
import { createGenerator, type Generator } from '@lib/engine';
import { draw } from './draw';

/** Which sums are wanted. A list comes before a family, and neither means none. */
export interface Sums {
  readonly family?: Family;
  readonly facts?: readonly Fact[];
}

/** A number of a sum. */
export type Place = 'first' | 'second' | 'total';

export interface FactExercise {
  readonly fact: Fact;
  /** The numbers that are left blank. */
  readonly asks: readonly Place[];
}

/** From most help to least. */
type FactSheet = Record<'pictured' | 'plain' | 'missing', readonly FactExercise[]>;

/** The questions that each part has room for, and how often it may ask one fact. */
const PARTS = {
  pictured: { room: 4, times: 1 },
  plain: { room: 12, times: 3 },
  missing: { room: 8, times: 2 },
} as const;

export const FACTS_ON_A_SHEET: number = PARTS.pictured.room + PARTS.plain.room + PARTS.missing.room;

/** The addend that a family's name tells you. */
const NAMED: Partial<Record<Family, number>> = { add0: 0, add1: 1, add2: 2, add10: 10 };

export const factsIn = ({ family, facts }: Sums): readonly Fact[] =>
  facts ?? (family ? factsOf(family) : []);

export const familyIn = ({ family, facts }: Sums): Family | undefined =>
  facts ? undefined : family;

/** Deals every fact before any comes again, and none twice running if there is another. */
function dealer(generator: Generator, facts: readonly Fact[]): () => Fact {
  let pack: Fact[] = [];
  let last: Fact | undefined;
  return () => {
    if (pack.length === 0) pack = draw(generator, facts);
    if (pack[0] === last) pack.reverse();
    return (last = pack.shift()!);
  };
}

/** What to leave blank of the parts, so that the sheet's title never gives it away. */
function missingPart(fact: Fact, turn: number, family?: Family): Place[] {
  if (family === 'doubles5') return ['first', 'second'];
  const named = family && NAMED[family];
  const firstIsBlank = named === undefined ? turn % 2 === 1 : fact[1] === named;
  return [firstIsBlank ? 'first' : 'second'];
}

export function createFactSheet(sums: Sums, seed: number): FactSheet {
  const facts = factsIn(sums);
  const family = familyIn(sums);
  const next = dealer(createGenerator(seed), facts);
  const part = (
    name: keyof FactSheet,
    asks: (fact: Fact, turn: number) => Place[],
  ): FactExercise[] =>
    Array.from({ length: Math.min(PARTS[name].room, PARTS[name].times * facts.length) }, next).map(
      (fact, turn) => ({ fact, asks: asks(fact, turn) }),
    );
  // Every total of the partners is 10, so they are asked as 8 + ? = 10.
  const usual = (): Place[] => [family === 'partners' ? 'second' : 'total'];

  return {
    pictured: part('pictured', usual),
    plain: part('plain', usual),
    missing: part('missing', (fact, turn) =>
      family === 'partners' ? ['first'] : missingPart(fact, turn, family),
    ),
  };
}
