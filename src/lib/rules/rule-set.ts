import { firstImpossible, sameKit, STANDARD_KIT, throwsWith, type Kit } from './kit';
import { numbersFrom } from './range';
import { FACES, type AnyThrow } from './throw';

export const TURN_KINDS = ['single', 'rollOn', 'three'] as const;
export type TurnKind = (typeof TURN_KINDS)[number];

export interface RuleSet {
  readonly goal: number;
  readonly doubleStep: boolean;
  readonly turn: TurnKind;
  /** Turns each. Without it, play goes on until someone reaches the goal. */
  readonly rounds?: number;
  /** Two ordinary dice if absent. Read it through `kitOf`. */
  readonly dice?: Kit;
  /** After the goal, the course goes down again to 1. */
  readonly back?: boolean;
  /** One throw makes as many numbers in a row as it can, using its dice again for each. */
  readonly run?: boolean;
}

export const STANDARD_RULES: RuleSet = { goal: 12, doubleStep: false, turn: 'single' };
export const DOUBLE_STEP_RULES: RuleSet = { ...STANDARD_RULES, doubleStep: true };
export const CENTENNIAL_RULES: RuleSet = {
  ...STANDARD_RULES,
  dice: [FACES, FACES, FACES],
  back: true,
  run: true,
};

export const LIMITS = {
  goal: { min: 4, max: 20 },
  dice: { min: 1, max: 3 },
  sides: { min: 2, max: 12 },
  face: { min: 0, max: 20 },
  rounds: { min: 1, max: 200 },
  players: { min: 1, max: 6 },
} as const;

/** The hours of an ordinary clock. A rule set's own numbers go up to its goal. */
export const CLOCK_RANGE = { min: 1, max: 12 } as const;
export const CLOCK_NUMBERS: readonly number[] = numbersFrom(CLOCK_RANGE.min, CLOCK_RANGE.max);

export const PLAYER_COUNTS: readonly number[] = numbersFrom(LIMITS.players.min, LIMITS.players.max);

export function kitOf({ dice }: Pick<RuleSet, 'dice'>): Kit {
  return dice ?? STANDARD_KIT;
}

export function hasStandardDice(rules: Pick<RuleSet, 'dice'>): boolean {
  return sameKit(kitOf(rules), STANDARD_KIT);
}

/** The equally likely throws of a rule set's dice. */
export function allThrows(rules: Pick<RuleSet, 'dice'>): readonly AnyThrow[] {
  return throwsWith(kitOf(rules));
}

/** The highest goal that these dice can finish. Below the least goal, they make no game. */
export function highestGoal(kit: Kit): number {
  return Math.min(firstImpossible(kit) - 1, LIMITS.goal.max);
}

export function goalsFor(kit: Kit): number[] {
  return numbersFrom(LIMITS.goal.min, highestGoal(kit));
}

export function allowsDoubleStep(rules: RuleSet): boolean {
  return kitOf(rules).length === 2 && !rules.back && !rules.run;
}

export function sameRules(one: RuleSet, other: RuleSet): boolean {
  // A record of every field, so that a new one cannot be left out.
  const same: Record<keyof RuleSet, boolean> = {
    goal: one.goal === other.goal,
    doubleStep: one.doubleStep === other.doubleStep,
    turn: one.turn === other.turn,
    rounds: one.rounds === other.rounds,
    dice: sameKit(kitOf(one), kitOf(other)),
    back: !one.back === !other.back,
    run: !one.run === !other.run,
  };
  return Object.values(same).every(Boolean);
}

/** Whether the same player throws again, having now taken `throwsTaken` throws this turn. */
export function turnContinues(turn: TurnKind, hit: boolean, throwsTaken: number): boolean {
  return turn === 'rollOn' ? hit : turn === 'three' && throwsTaken < 3;
}
