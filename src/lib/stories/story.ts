import type { Fact } from '@lib/addition';
import { words } from './words';

/** "First, then, now", or two parts side by side. */
export const STORY_KINDS = ['change', 'together'] as const;
export const CASTS = ['ducks', 'rabbits', 'fish'] as const;
/** From easiest to hardest. */
export const UNKNOWNS = ['total', 'second', 'first'] as const;

export type Cast = (typeof CASTS)[number];
export type Unknown = (typeof UNKNOWNS)[number];

export interface Story {
  readonly kind: (typeof STORY_KINDS)[number];
  readonly cast: Cast;
  readonly fact: Fact;
  readonly unknown: Unknown;
}

/** The first part, the second and the whole. One that is not yet known is undefined. */
export type Known = readonly [number | undefined, number | undefined, number | undefined];

/** What is drawn of a story. It holds no number that is not yet due. */
export interface Tableau extends Pick<Story, 'kind' | 'cast'> {
  readonly known: Known;
  /** How many of the three have come into the story. */
  readonly told: number;
}

/** "Some ducks" cannot turn out to be none, so such a story asks for its total instead. */
export function storyOf(wanted: Story): Story {
  const { fact, unknown } = wanted;
  const hidesNone = unknown !== 'total' && fact[unknown === 'first' ? 0 : 1] === 0;
  return hidesNone ? { ...wanted, unknown: 'total' } : wanted;
}

export function knownIn({ fact: [first, second], unknown }: Story, answered?: boolean): Known {
  const unless = (place: Unknown, value: number): number | undefined =>
    answered || unknown !== place ? value : undefined;
  return [unless('first', first), unless('second', second), unless('total', first + second)];
}

/** A sentence for each number that comes into it, then the question. */
export function tell(story: Story): { telling: string[]; question: string; answer: string } {
  const { kind, cast, unknown } = story;
  const say = words[kind];
  const [first, second, total] = knownIn(story);
  const [one, other] = story.fact;
  return {
    telling: [
      say.first(cast, first),
      say.second(cast, second),
      ...(total === undefined ? [] : [say.total(cast, total)]),
    ],
    question: say.ask[unknown](cast),
    answer: say.answer[unknown](cast, { first: one, second: other, total: one + other }[unknown]),
  };
}
