import * as v from 'valibot';
import { sameRules, STANDARD_RULES, whyUnplayable, type RuleSet } from '@lib/rules';
import { WHAT_IF_LINK, whatIfToLink } from './link';
import { PREDICTIONS, type Prediction } from './predictions';

/** How far a pupil has got with the set questions, and with guessing for their own dice. */
export interface Guessing {
  readonly number: number;
  readonly guess?: string;
  /** The page's dice are the question's, not the pupil's. */
  readonly lent?: boolean;
  /** The figures for their own dice wait for a guess. */
  readonly guessesFirst?: boolean;
  /** Their latest such guess, and the rules that it was for, as in a link. */
  readonly own?: { readonly rules: string; readonly guess: string };
}

export const guessingSchema: v.GenericSchema<unknown, Guessing> = v.object({
  number: v.number(),
  guess: v.optional(v.string()),
  lent: v.optional(v.boolean()),
  guessesFirst: v.optional(v.boolean()),
  own: v.optional(v.object({ rules: v.string(), guess: v.string() })),
});

/** A step through the set questions, with the page's new rules if it changes them. */
export interface Step {
  readonly guessing: Guessing;
  readonly rules?: RuleSet;
}

export const predictionOf = ({ number }: Guessing): Prediction =>
  PREDICTIONS[number] ?? PREDICTIONS[0]!;

const areOwn = ({ lent }: Guessing, rules: RuleSet): boolean =>
  !lent && !sameRules(rules, STANDARD_RULES);

/** An answer puts the question's dice on the page, unless the pupil's own are there. */
export function answerQuestion(now: Guessing, rules: RuleSet, guess: string): Step {
  const lent = !areOwn(now, rules);
  return {
    guessing: { ...now, guess: now.guess ?? guess, lent },
    rules: lent ? predictionOf(now).rules : undefined,
  };
}

/** The last question's dice go, because their figures would read as this one's answer. */
export function nextQuestion(now: Guessing): Step {
  const number = (now.number + 1) % PREDICTIONS.length;
  return {
    guessing: { ...now, number, guess: undefined, lent: false },
    rules: now.lent ? STANDARD_RULES : undefined,
  };
}

const keyOf = (rules: RuleSet): string => WHAT_IF_LINK.query(whatIfToLink({ rules }));

export function guessOwn(now: Guessing, rules: RuleSet, guess: string): Guessing {
  return { ...now, own: { rules: keyOf(rules), guess } };
}

export function ownGuessFor({ own }: Guessing, rules: RuleSet): string | undefined {
  return own?.rules === keyOf(rules) ? own.guess : undefined;
}

export function awaitsGuess(now: Guessing, rules: RuleSet): boolean {
  return (
    !!now.guessesFirst && areOwn(now, rules) && !whyUnplayable(rules) && !ownGuessFor(now, rules)
  );
}
