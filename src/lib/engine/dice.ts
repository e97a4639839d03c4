import { allThrows, isThrowWith, kitOf, type AnyThrow, type RuleSet } from '@lib/rules';
import { createGenerator, pick, randomSeed } from './generator';

export const MAX_SCRIPTED_THROWS = 500;

/** All the throws of a game, fixed in advance: the script first, then the seed's. */
export interface DiceSource {
  readonly seed: number;
  readonly script: readonly AnyThrow[];
}

export function createDice(
  seed: number = randomSeed(),
  script: readonly AnyThrow[] = [],
): DiceSource {
  return { seed, script };
}

/**
 * The same index always gives the same throw, so going back can never find better dice.
 * A scripted throw that the rules' dice cannot show is passed over for the seed's.
 */
export function throwAt({ seed, script }: DiceSource, index: number, rules: RuleSet): AnyThrow {
  const scripted = script[index];
  return isThrowWith(kitOf(rules), scripted)
    ? scripted
    : pick(createGenerator(seed, index), allThrows(rules));
}
