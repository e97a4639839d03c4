import { isWithin, LIMITS } from '@lib/rules';

/** A question about fitting a game in: "4 players 10 minutes". */
export interface AskedPlan {
  readonly players: number;
  readonly minutes: number;
}

const PLAYERS = /\b(\d+) (?:players?|people)\b/;
const MINUTES = /\b([1-9]\d?) min(?:ute)?s?\b/;
/** Any other word could change the numbers: "2 adults and", "an hour and", "each". */
const HARMLESS =
  /\b(?:a|and|are|can|fits?|for|game|got|have|in|only|play|there|to|we|what|which|with)\b/g;

/** The players and the minutes, if a query states both and nothing else. */
export function askedPlan(words: readonly string[]): AskedPlan | undefined {
  const text = words.join(' ');
  const players = Number(PLAYERS.exec(text)?.[1]);
  const minutes = Number(MINUTES.exec(text)?.[1]);
  const rest = text.replace(PLAYERS, '').replace(MINUTES, '').replace(HARMLESS, '').trim();
  return !rest && isWithin(players, LIMITS.players) && minutes ? { players, minutes } : undefined;
}
