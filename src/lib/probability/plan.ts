import {
  assertRules,
  assertWithin,
  lastIndexWhere,
  LIMITS,
  numbersFrom,
  TURN_KINDS,
  type RuleSet,
} from '@lib/rules';
import type { Distribution } from './distribution';
import { expectedThrows } from './expected';
import { gameLength } from './game-length';

/** A game "fits" when at least this share of games end in time. */
export const LIKELY_ENOUGH = 0.9;

export interface GameOption {
  readonly rules: RuleSet;
  readonly length: Distribution;
}

/** A solo game of more throws than this would take hours, and is slow to work out too. */
const FAR_TOO_LONG = 1000;

const HALF_CLOCK = 6;

/** From half the ordinary clock as far as the rules' own goal. */
export function goalsToCompare(rules: RuleSet): number[] {
  assertRules(rules);
  const goals = numbersFrom(Math.min(HALF_CLOCK, rules.goal), rules.goal);
  const last = lastIndexWhere(
    goals,
    (goal) => expectedThrows({ ...rules, goal }).valueOf() <= FAR_TOO_LONG,
  );
  return goals.slice(0, Math.max(0, last) + 1);
}

/** Every goal for each kind of turn, with the dice and course of `like`. One throw a turn is first. */
export function rulesToCompare(like: RuleSet): RuleSet[] {
  const unlimited = like.rounds ? { ...like, rounds: undefined } : like;
  const goals = goalsToCompare(like);
  return TURN_KINDS.flatMap((turn) => goals.map((goal) => ({ ...unlimited, goal, turn })));
}

/** The length of the game under each of `rulesToCompare`. */
export function gameOptions(players: number, like: RuleSet): GameOption[] {
  return rulesToCompare(like).map((rules) => ({
    rules,
    length: gameLength(rules, players),
  }));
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
  const longest = plain.filter(({ length }) => length.atMost(throws) >= LIKELY_ENOUGH).pop();
  if (longest) return longest.rules;
  const rounds = Math.min(Math.floor(throws / players), LIMITS.rounds.max);
  return rounds > 0 ? { ...plain[0]!.rules, rounds } : undefined;
}
