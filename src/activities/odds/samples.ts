// The story's dice. Every sample is really thrown, from a seed, so that Back finds it again.
import { createGenerator, nextWord, pick, type Generator } from '@lib/engine';
import { ALL_THROWS, type AnyThrow } from '@lib/rules';
import type { Crowd } from './part';

const TWELVE = ALL_THROWS.at(-1)!;
const STREAMS = { grid: 0, own: 1, others: 2, fresh: 3, unlucky: 4 };

const throwTwo = (generator: Generator): AnyThrow => pick(generator, ALL_THROWS);

function throwUntil(generator: Generator, done: (thrown: AnyThrow[]) => boolean): AnyThrow[] {
  const thrown: AnyThrow[] = [];
  while (!done(thrown)) thrown.push(throwTwo(generator));
  return thrown;
}

const endsInTwelve = (thrown: AnyThrow[]): boolean => thrown.at(-1) === TWELVE;

export function throwsToFillGrid(seed: number): AnyThrow[] {
  const isFull = (thrown: AnyThrow[]): boolean => new Set(thrown).size === ALL_THROWS.length;
  return throwUntil(createGenerator(seed, STREAMS.grid), isFull);
}

export function throwsForTwelve(seed: number): AnyThrow[] {
  return throwUntil(createGenerator(seed, STREAMS.own), endsInTwelve);
}

export function waitsOfOthers(seed: number, players: number): number[] {
  const generator = createGenerator(seed, STREAMS.others);
  return Array.from({ length: players }, () => throwUntil(generator, endsInTwelve).length);
}

/** One word in 36, to a few parts in a billion. Comparing is much quicker than picking a throw. */
const TWELVE_BELOW = 2 ** 32 / ALL_THROWS.length;

const crowds = new Map<string, Crowd>();

/** The next throw of players who have each just missed the 12 so many times running. */
export function crowdAfter(misses: number, players: number, seed: number): Crowd {
  const key = `${misses} ${players} ${seed}`;
  // The largest takes millions of throws, and a scene is asked for again and again.
  if (crowds.has(key)) return crowds.get(key)!;
  const generator = createGenerator(seed, misses ? STREAMS.unlucky : STREAMS.fresh);
  const hits: number[] = [];
  for (let player = 0; player < players; player++) {
    for (let run = 0; run < misses;) run = nextWord(generator) < TWELVE_BELOW ? 0 : run + 1;
    if (nextWord(generator) < TWELVE_BELOW) hits.push(player);
  }
  return crowds.set(key, { players, hits }).get(key)!;
}
