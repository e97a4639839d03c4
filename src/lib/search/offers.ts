import {
  CLOCK_RANGE,
  isThrowWith,
  isWithin,
  LIMITS,
  STANDARD_KIT,
  type AnyThrow,
} from '@lib/rules';
import type { Language } from './language';

/** A question about one throw: "I need 4 and threw 4 and 1". */
export interface AskedThrow {
  readonly need: number;
  readonly dice: AnyThrow;
}

/** A question about fitting a game in: "4 players 10 minutes". */
export interface AskedPlan {
  readonly players: number;
  readonly minutes: number;
}

/** The throw that a query states, if the referee could rule on it with two ordinary dice. */
export function askedThrow(words: readonly string[], language: Language): AskedThrow | undefined {
  const stated = language.statedThrow?.(words.join(' '));
  if (!stated) return undefined;
  const { need, dice } = stated;
  return isWithin(need, CLOCK_RANGE) && isThrowWith(STANDARD_KIT, dice)
    ? { need, dice }
    : undefined;
}

/** The plan that a query states, if so many can play. */
export function askedPlan(words: readonly string[], language: Language): AskedPlan | undefined {
  const stated = language.statedPlan?.(words.join(' '));
  return stated && isWithin(stated.players, LIMITS.players) ? stated : undefined;
}
