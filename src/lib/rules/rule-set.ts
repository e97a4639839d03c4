import { assertWithin, numbersFrom } from './range';

export const TURN_KINDS = ['single', 'rollOn', 'three'] as const;
export type TurnKind = (typeof TURN_KINDS)[number];

export interface RuleSet {
  readonly goal: number;
  readonly doubleStep: boolean;
  readonly turn: TurnKind;
  /** Turns each. Without it, play goes on until someone reaches the goal. */
  readonly rounds?: number;
}

export const STANDARD_RULES: RuleSet = { goal: 12, doubleStep: false, turn: 'single' };
export const DOUBLE_STEP_RULES: RuleSet = { ...STANDARD_RULES, doubleStep: true };

export const LIMITS = {
  need: { min: 1, max: 12 },
  goal: { min: 6, max: 12 },
  rounds: { min: 1, max: 200 },
  players: { min: 1, max: 6 },
} as const;

export const CLOCK_NUMBERS: readonly number[] = numbersFrom(LIMITS.need.min, LIMITS.need.max);
export const GOALS: readonly number[] = numbersFrom(LIMITS.goal.min, LIMITS.goal.max);

export const PLAYER_COUNTS: readonly number[] = numbersFrom(LIMITS.players.min, LIMITS.players.max);

export function assertRules({ goal, doubleStep, turn, rounds }: RuleSet): void {
  assertWithin('The goal', goal, LIMITS.goal);
  if (typeof doubleStep !== 'boolean') {
    throw new RangeError(`doubleStep must be true or false, not ${String(doubleStep)}.`);
  }
  if (!TURN_KINDS.includes(turn)) {
    throw new RangeError(`The turn must be one of ${TURN_KINDS.join(', ')}, not ${turn}.`);
  }
  if (rounds !== undefined) assertWithin('The number of rounds', rounds, LIMITS.rounds);
}

export function assertNeed(need: number, rules: RuleSet): void {
  assertRules(rules);
  assertWithin('The needed number', need, { min: 1, max: rules.goal });
}

export function sameRules(one: RuleSet, other: RuleSet): boolean {
  return (['goal', 'doubleStep', 'turn', 'rounds'] as const).every(
    (field) => one[field] === other[field],
  );
}

/** Whether the same player throws again, having now taken `throwsTaken` throws this turn. */
export function turnContinues(turn: TurnKind, hit: boolean, throwsTaken: number): boolean {
  return turn === 'rollOn' ? hit : turn === 'three' && throwsTaken < 3;
}
