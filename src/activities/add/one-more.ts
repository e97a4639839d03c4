import { ALL_FACTS, familyOf, indexOfFact, type Fact } from '@lib/addition';
import { createGenerator, pick } from '@lib/engine';
import { totalOf } from '@lib/rules';

/** A sum that is not in the list, and is as like those in it as can be found. */
export function anotherLike(facts: readonly Fact[], seed: number): Fact | undefined {
  const shared =
    (trait: (fact: Fact) => unknown) =>
    (fact: Fact): boolean =>
      facts.some((each) => trait(each) === trait(fact));
  const totals = new Set(facts.map(totalOf));
  const likenesses = [
    // Partners to 5 are of several families, and a list of them is about its total.
    (fact: Fact): boolean => facts.length === 1 || totals.size > 1 || totals.has(totalOf(fact)),
    shared(familyOf),
    shared(([first, second]) => Math.sign(first - second)),
    // One that has been asked the other way round is too easy.
    (fact: Fact): boolean => !shared((each) => [...each].sort().join())(fact),
  ];
  const unasked = ALL_FACTS.filter((fact) => !shared(indexOfFact)(fact));
  const pool = likenesses.reduce(
    (left, like) => (left.some(like) ? left.filter(like) : left),
    unasked,
  );
  return pool.length > 0 ? pick(createGenerator(seed, facts.length), pool) : undefined;
}
