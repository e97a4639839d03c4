import { aNumber, capitalise, countOf } from '@lib/english';
import { catalogue, listOf } from '@lib/language';
import type { AnyThrow, DieFaces, Range, TurnKind } from '@lib/rules';

/** How many numbers a throw can gain. */
export type StepRule = 'single' | 'doubleStep' | 'run';

/** What is worth saying about a rule set. Whatever is absent goes unsaid. */
export interface RulesMentioned {
  readonly game?: 'clock' | 'centennial';
  /** As `describeKit` gives them. */
  readonly dice?: string;
  readonly course?: { goal: number; back?: boolean };
  readonly step?: StepRule;
  readonly turn?: TurnKind;
  readonly rounds?: number;
}

export type Verdict = 'miss' | 'single' | 'total' | 'adding' | 'doubleStep';

const GAMES = { clock: 'Round the Clock', centennial: 'Centennial' };
const TURNS = { single: 'One throw', rollOn: 'Roll on', three: 'Three throws' };
const STEPS = { single: 'one number per throw', doubleStep: 'double step', run: 'runs' };
const VERDICTS: Record<Verdict, string> = {
  miss: 'miss',
  single: 'hit, by a die',
  total: 'hit, by the total',
  adding: 'hit, by adding',
  doubleStep: 'hit, a double step',
};

const howMany = (dice: number): string => ['one', 'two', 'three'][dice - 1]!;
const noun = (dice: number): string => (dice === 1 ? 'die' : 'dice');
const joined = (joiner: string, ...parts: unknown[]): string => parts.filter(Boolean).join(joiner);

const english = {
  rules: {
    games: GAMES,
    turnNames: TURNS,
    turnRules: {
      single: 'A turn is one throw.',
      rollOn: 'A hit earns another throw.',
      three: 'A turn is three throws.',
    },
    /** Within a sentence. */
    steps: STEPS,
    /** Standing alone. */
    stepTitles: { single: 'One number per throw', doubleStep: 'Double step', run: 'Runs' },
    /** Within a sentence: "one ordinary die, up and back". */
    otherGame: (dice: string, back: boolean, run: boolean) =>
      joined(', ', dice, back && 'up and back', run && 'runs'),
    /** Standing alone: "To 6, double step, roll on, 10 rounds". */
    summary: ({ game, dice, course, step, turn, rounds }: RulesMentioned) =>
      capitalise(
        joined(
          ', ',
          dice,
          joined(
            ' ',
            game && GAMES[game],
            course && `to ${course.goal}`,
            course?.back && 'and back',
          ),
          step && STEPS[step],
          turn && TURNS[turn].toLowerCase(),
          rounds && countOf(rounds, 'round'),
        ),
      ),
  },
  dice: {
    names: ['Blue die', 'Amber die', 'Pink die'] as readonly [string, string, string],
    /** For a menu. */
    kinds: {
      sides4: '4 sides',
      sides6: '6 sides',
      sides8: '8 sides',
      sides10: '10 sides',
      sides12: '12 sides',
      digits: '0 to 9',
      loaded: 'Loaded to 6',
    },
    // These five go within a sentence, and count from one to three dice.
    any: (dice: number) => `${howMany(dice)} ${noun(dice)}`,
    ordinary: (dice: number) => `${howMany(dice)} ordinary ${noun(dice)}`,
    sided: (dice: number, sides: number) => `${howMany(dice)} ${sides}-sided ${noun(dice)}`,
    numbered: (dice: number, first: number, last: number) =>
      `${howMany(dice)} ${noun(dice)} numbered ${first} to ${last}`,
    marked: (dice: number, faces: DieFaces) =>
      `${howMany(dice)} ${noun(dice)} marked ${faces.join(', ')}`,
    notAFace: (typed: string, { min, max }: Range) =>
      `“${typed}” is not a whole number from ${min} to ${max}. Put a space between faces.`,
    wrongFaceCount: (faces: number, { min, max }: Range) =>
      `A die needs ${min} to ${max} faces, not ${faces}.`,
  },
  throws: {
    onADie: (number: number) => `${number} on a die`,
    /** "2 and 3: hit, by the total". */
    label: (dice: AnyThrow, verdict: Verdict, run?: number) =>
      `${listOf(dice)}: ${VERDICTS[verdict]}${run ? `, a run of ${run}` : ''}`,
    hit: 'A hit.',
    miss: 'A miss.',
    crossedOff: (numbers: readonly number[]) => `Crossed off ${listOf(numbers)}`,
    missed: (need: number) => `Missed the ${need}`,
  },
  whyMissed: {
    onlyDie: (need: number, face: number) =>
      `The die shows ${aNumber(face)}, not ${aNumber(need)}.`,
    neitherDie: (need: number) => `Neither die shows ${aNumber(need)}.`,
    neitherDieNorTotal: (need: number, total: number) =>
      `Neither die shows ${aNumber(need)}, and the total is ${total}.`,
    wrongTotal: (need: number, total: number) => `The total is ${total}, not ${need}.`,
    // The rest are about three dice.
    noDie: (need: number) => `No die shows ${aNumber(need)}.`,
    noDieNorSum: (need: number, total: number) =>
      `No die shows ${aNumber(need)}, no two add up to it, and all three make ${total}.`,
    noSum: (need: number, total: number) =>
      `No two dice add up to ${need}, and all three make ${total}.`,
  },
  whyHit: {
    onlyDie: (need: number) => `The die shows ${aNumber(need)}.`,
    oneDie: (need: number) => `One die shows ${aNumber(need)}.`,
    bothDice: (need: number) => `Both dice show ${aNumber(need)}, and it counts once.`,
    twoOfThree: (need: number) => `Two dice show ${aNumber(need)}, and it counts once.`,
    allThree: (need: number) => `All three dice show ${aNumber(need)}, and it counts once.`,
    addUp: (need: number, faces: AnyThrow) => `${listOf(faces)} add up to ${need}.`,
    totalInstead: (need: number) => `Neither die shows ${aNumber(need)}, but the total makes it.`,
    total: (need: number) => `The total is ${need}.`,
    doubleStep: (need: number, next: number) =>
      `One die shows ${aNumber(need)} and the other ${aNumber(next)}: a double step.`,
    run: (further: readonly number[]) => `The same dice go on to make ${listOf(further)}.`,
  },
  /** After a hit that also makes the next number. */
  whyNotNext: {
    onADie: (next: number) => `The ${next} has to wait: one number per throw.`,
    usedUp: (need: number, next: number) =>
      `The ${need} is used up, so it cannot help to make ${next} as well.`,
    total: (next: number) => `The total is ${next}, but that has to wait: one number per throw.`,
    adding: (next: number) =>
      `The dice make ${next} too, but that has to wait: one number per throw.`,
  },
  minutes: (minutes: number) => countOf(minutes, 'minute'),
  veryLong: (minutes: number, secondsAThrow: number) =>
    `This is a very long game: about ${countOf(minutes, 'minute')} for one player alone, at ${secondsAThrow} seconds a throw. A lower goal or a limit on rounds would shorten it.`,
};

declare global {
  interface Catalogues {
    text: typeof english;
  }
}

export const textWords = catalogue('text', english);
