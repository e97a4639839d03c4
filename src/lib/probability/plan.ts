import { assertWithin, GOALS, LIMITS, TURN_KINDS, type RuleSet } from '@lib/rules';
import type { Distribution } from './distribution';
import { gameLength } from './game-length';

/** A game "fits" when at least this share of games end in time. */
export const LIKELY_ENOUGH = 0.9;

export interface GameOption {
  readonly rules: RuleSet;
  readonly length: Distribution;
}

/** The length of the game for every goal and kind of turn. */
export function gameOptions(players: number, doubleStep: boolean): GameOption[] {
  return GOALS.flatMap((goal) =>
    TURN_KINDS.map((turn) => {
      const rules = { goal, doubleStep, turn };
      return { rules, length: gameLength(rules, players) };
    }),
  );
}

/**
 * The longest clock that fits into so many throws, at one throw a turn. Failing that, the most
 * rounds that are sure to fit. Undefined when there is no time for even one.
 */
export function recommend(
  options: readonly GameOption[],
  players: number,
  throws: number,
): RuleSet | undefined {
  assertWithin('The number of throws', throws, { min: 0, max: Infinity });
  const plain = options.filter(({ rules }) => rules.turn === 'single');
  const longest = plain.findLast(({ length }) => length.atMost(throws) >= LIKELY_ENOUGH);
  if (longest) return longest.rules;
  const rounds = Math.min(Math.floor(throws / players), LIMITS.rounds.max);
  return rounds > 0 ? { ...plain[0]!.rules, rounds } : undefined;
}
