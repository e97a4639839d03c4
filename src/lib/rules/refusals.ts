// These reasons are for a programmer, in errors. What a visitor is told comes from a catalogue.
import { lastPlace } from './course';
import { distinctFaces, firstImpossible, isThrowWith, type DieFaces, type Kit } from './kit';
import { assertWithin, refuseIf, whyNotWithin } from './range';
import { allowsDoubleStep, highestGoal, kitOf, LIMITS, TURN_KINDS, type RuleSet } from './rule-set';
import type { AnyThrow } from './throw';

const countDice = (kit: Kit): string => ['one die', 'two dice', 'three dice'][kit.length - 1]!;

/** Why these are not dice that a game can have, or undefined when they are. */
export function whyNotKit(kit: Kit): string | undefined {
  if (!Array.isArray(kit) || !kit.every(Array.isArray)) {
    return `The dice must be lists of faces, not ${JSON.stringify(kit)}.`;
  }
  let reason = whyNotWithin('The number of dice', kit.length, LIMITS.dice);
  for (const die of kit) {
    reason ??= whyNotWithin('The number of faces on a die', die.length, LIMITS.sides);
    for (const face of die) reason ??= whyNotWithin('A face', face, LIMITS.face);
  }
  return reason;
}

function whyNotFlag(name: string, value: unknown): string | undefined {
  if (typeof value === 'boolean') return undefined;
  return `${name} must be true or false, not ${String(value)}.`;
}

function whyUnfinishable(goal: number, kit: Kit): string | undefined {
  const highest = highestGoal(kit);
  if (goal <= highest) return undefined;
  const remedy =
    highest < LIMITS.goal.min
      ? `The shortest clock goes to ${LIMITS.goal.min}.`
      : `The highest goal that works is ${highest}.`;
  const cause = `These dice cannot make ${firstImpossible(kit)}`;
  return `${cause}, so a clock to ${goal} cannot be finished. ${remedy}`;
}

function whyNoDoubleStep(rules: RuleSet): string | undefined {
  if (!rules.doubleStep || allowsDoubleStep(rules)) return undefined;
  const kit = kitOf(rules);
  if (kit.length !== 2) return `The double step needs two dice, not ${countDice(kit)}.`;
  return `The double step does not go with ${rules.run ? 'runs' : 'coming back down'}.`;
}

/** Why a rule set cannot be played, or undefined when it can. */
export function whyUnplayable(rules: RuleSet): string | undefined {
  const { goal, doubleStep, turn, rounds, back = false, run = false } = rules;
  if (!TURN_KINDS.includes(turn)) {
    return `The turn must be one of ${TURN_KINDS.join(', ')}, not ${turn}.`;
  }
  return (
    whyNotWithin('The goal', goal, LIMITS.goal) ??
    whyNotFlag('doubleStep', doubleStep) ??
    whyNotFlag('back', back) ??
    whyNotFlag('run', run) ??
    whyNotWithin('The number of rounds', rounds === undefined ? 1 : rounds, LIMITS.rounds) ??
    (rules.dice === undefined ? undefined : whyNotKit(rules.dice)) ??
    whyUnfinishable(goal, kitOf(rules)) ??
    whyNoDoubleStep(rules)
  );
}

/** Every throw of a game asks about the same rule set, which never changes. */
const playable = new WeakSet<RuleSet>();

export function assertRules(rules: RuleSet): void {
  if (playable.has(rules)) return;
  refuseIf(whyUnplayable(rules));
  playable.add(rules);
}

export function assertNeed(need: number, rules: RuleSet): void {
  assertRules(rules);
  assertWithin('The needed number', need, { min: 1, max: rules.goal });
}

export function assertPlace(place: number, rules: RuleSet): void {
  assertRules(rules);
  const name = rules.back ? 'The place' : 'The needed number';
  assertWithin(name, place, { min: 1, max: lastPlace(rules) });
}

function assertFace(face: number, die: DieFaces): void {
  assertWithin('A die', face, { min: Math.min(...die), max: Math.max(...die) });
  if (!die.includes(face)) {
    throw new RangeError(`A die must show one of ${distinctFaces(die).join(', ')}, not ${face}.`);
  }
}

export function assertThrow(dice: AnyThrow, rules: RuleSet): void {
  const kit = kitOf(rules);
  if (!Array.isArray(dice) || dice.length !== kit.length) {
    throw new RangeError(`A throw must be ${countDice(kit)}, not ${JSON.stringify(dice)}.`);
  }
  if (!isThrowWith(kit, dice)) kit.forEach((die, which) => assertFace(dice[which], die));
}
