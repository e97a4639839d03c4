import { lastPlace, needAt } from './course';
import { numbersFrom } from './range';
import { assertPlace, assertThrow } from './refusals';
import type { RuleSet } from './rule-set';
import type { AnyThrow } from './throw';

/** Whether each die was used. */
export type Counted = readonly boolean[];

export type ReadingKind = 'miss' | 'single' | 'total' | 'doubleStep';

export interface Reading {
  /** How the needed number was made. A run has the kind of its first number. */
  readonly kind: ReadingKind;
  /** The numbers made, in order. */
  readonly gained: readonly number[];
  /** The dice that go into any of them. `makingsOf` tells them apart. */
  readonly counted: Counted;
}

/** A number, and the dice that make it. */
export interface Making {
  readonly number: number;
  readonly counted: Counted;
}

/** Every choice from up to three dice, the fewest first. */
const CHOICES = [[0], [1], [2], [0, 1], [0, 2], [1, 2], [0, 1, 2]];

/** Every choice from so many dice: each die, then each pair, then all three. */
export function choicesFrom(count: number): Counted[] {
  return CHOICES.filter((choice) => choice.every((which) => which < count)).map((choice) =>
    numbersFrom(0, count - 1).map((which) => choice.includes(which)),
  );
}

/** Whether one die, or the total of any of the dice, shows a number from 1 to 20. */
export function makes(number: number, dice: AnyThrow): boolean {
  // Bit n is set when n is made. Each die is either left out or added in.
  let made = 1;
  for (let which = 0; which < dice.length; which++) made |= made << dice[which]!;
  return ((made >> number) & 1) === 1;
}

/** Every choice of dice that makes a number, the fewest dice first. */
export function choicesMaking(number: number, dice: AnyThrow): Counted[] {
  const addsUp = (choice: number[]): boolean =>
    choice.reduce((total, which) => total + (dice[which] ?? NaN), 0) === number;
  return CHOICES.filter(addsUp).map((choice) => dice.map((_, which) => choice.includes(which)));
}

/** The faces of the dice that were used. */
export function countedFaces(dice: AnyThrow, counted: Counted): number[] {
  return dice.filter((_, which) => counted[which]);
}

/**
 * How many places a throw moves a player on. Nothing else decides that. It checks no argument,
 * because the odds and the simulation ask it about every throw at every place.
 */
export function gainOf(place: number, dice: AnyThrow, rules: RuleSet): number {
  const need = needAt(place, rules);
  if (!makes(need, dice)) return 0;
  const left = lastPlace(rules) - place;
  if (rules.doubleStep && left > 0 && dice.includes(need) && dice.includes(need + 1)) return 2;
  let gain = 1;
  while (rules.run && gain <= left && makes(needAt(place + gain, rules), dice)) gain++;
  return gain;
}

/** Each number gained, with the fewest dice that make it. */
export function makingsOf({ gained }: Pick<Reading, 'gained'>, dice: AnyThrow): Making[] {
  return gained.map((number) => ({ number, counted: choicesMaking(number, dice)[0]! }));
}

/** The reading of a throw that is taken for the first `gain` of the numbers it makes. */
export function readingFor(place: number, dice: AnyThrow, rules: RuleSet, gain: number): Reading {
  if (gain === 0) return { kind: 'miss', gained: [], counted: dice.map(() => false) };
  const gained = numbersFrom(place, place + gain - 1).map((each) => needAt(each, rules));
  const makings = makingsOf({ gained }, dice);
  const counted = dice.map((_, which) => makings.some((making) => making.counted[which]));
  if (rules.doubleStep && gain === 2) return { kind: 'doubleStep', gained, counted };
  return { kind: dice.includes(gained[0]!) ? 'single' : 'total', gained, counted };
}

/** What a throw does for a player at a place, which on the way up is the number they need. */
export function readThrow(place: number, dice: AnyThrow, rules: RuleSet): Reading {
  assertPlace(place, rules);
  assertThrow(dice, rules);
  return readingAt(place, dice, rules);
}

/** `readThrow` without its checks, so it reads for a clock that cannot be finished too. */
export function readingAt(place: number, dice: AnyThrow, rules: RuleSet): Reading {
  return readingFor(place, dice, rules, gainOf(place, dice, rules));
}

export function isHit(reading: Reading): boolean {
  return reading.kind !== 'miss';
}
