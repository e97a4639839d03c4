// As with the levels, a link to one of these sheets must always give the same questions.
import { ALL_FACTS, type Fact } from '@lib/addition';
import { createGenerator } from '@lib/engine';
import { CASTS, storyOf, type Story } from '@lib/stories';
import { draw } from './draw';
import { factsIn, type Sums } from './fact-sheet';

export const TOPICS = ['stories', 'families', 'three'] as const;
export type Topic = (typeof TOPICS)[number];
/** Those that are made from sums of two numbers. */
export type FactTopic = Exclude<Topic, 'three'>;

/** From easiest to hardest. A part is never asked by its colour, which a copier would lose. */
const STORIES: readonly Pick<Story, 'kind' | 'unknown'>[] = [
  { kind: 'change', unknown: 'total' },
  { kind: 'change', unknown: 'total' },
  { kind: 'change', unknown: 'second' },
  { kind: 'change', unknown: 'first' },
];

export const ROOM_FOR: Record<FactTopic, number> = { stories: STORIES.length, families: 6 };

const WITHIN_TEN = ALL_FACTS.filter(
  ([first, second]) => second > 0 && first > 0 && first + second <= 10,
);

/** Facts for one sheet: the chosen ones, or any within 10. None comes again, either way round, until all have. */
export function factsForTopic(topic: FactTopic, sums: Sums, seed: number): Fact[] {
  const chosen = factsIn(sums);
  const pack = draw(createGenerator(seed), chosen.length > 0 ? chosen : WITHIN_TEN);
  const nameOf = (fact: Fact): string => [...fact].sort().join();
  const distinct = pack.filter((fact, at) => pack.map(nameOf).indexOf(nameOf(fact)) === at);
  return distinct.slice(0, ROOM_FOR[topic]);
}

export function createStorySheet(sums: Sums, seed: number): Story[] {
  const facts = factsForTopic('stories', sums, seed);
  return STORIES.map((story, at) =>
    storyOf({ ...story, fact: facts[at % facts.length]!, cast: CASTS[at % CASTS.length]! }),
  );
}
