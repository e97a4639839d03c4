import { isWithin, LIMITS } from '@lib/rules';

/** A question about fitting a game in: "4 players 10 minutes". */
export interface AskedPlan {
  readonly players: number;
  readonly minutes: number;
}

/** The players and the minutes that a query names, if it names both. */
export function askedPlan(words: readonly string[]): AskedPlan | undefined {
  const text = words.join(' ');
  const players = Number(/(\d+) (?:players?|people|kids|children|teams)\b/.exec(text)?.[1]);
  const minutes = Number(/\b([1-9]\d?) min(?:ute)?s?\b/.exec(text)?.[1]);
  return isWithin(players, LIMITS.players) && minutes > 0 ? { players, minutes } : undefined;
}
