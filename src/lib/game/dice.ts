import { ALL_THROWS, type Throw } from '@lib/rules';
import { createGenerator, pick, randomSeed } from './generator';

export const MAX_SCRIPTED_THROWS = 500;

/** All the throws of a game, fixed in advance: the script first, then the seed's. */
export interface DiceSource {
  readonly seed: number;
  readonly script: readonly Throw[];
}

export function createDice(seed: number = randomSeed(), script: readonly Throw[] = []): DiceSource {
  return { seed, script };
}

/** The same index always gives the same throw, so going back can never find better dice. */
export function throwAt({ seed, script }: DiceSource, index: number): Throw {
  return script[index] ?? pick(createGenerator(seed, index), ALL_THROWS);
}
