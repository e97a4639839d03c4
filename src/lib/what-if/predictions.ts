import { outcomesOf, waysToMake } from '@lib/probability';
import { dieWithSides, FACES, STANDARD_RULES, type Kit, type RuleSet } from '@lib/rules';
import { formatShort, joinSentences } from '@lib/language';
import { countOf } from '@lib/english';
import { DIE_KINDS, lengthRatio, meanLength } from '@lib/text';

export interface Prediction {
  readonly question: string;
  readonly rules: RuleSet;
  /** Each answer, with the test that the game's length, over the standard game's, must pass. */
  readonly answers: Readonly<Record<string, (ratio: number) => boolean>>;
  why?(rules: RuleSet): string;
}

const withDice = (dice: Kit, goal: number = STANDARD_RULES.goal): RuleSet => ({
  ...STANDARD_RULES,
  dice,
  goal,
});

const waysFor = (need: number, rules: RuleSet): string =>
  `${countOf(waysToMake(need, rules), 'way')} in ${outcomesOf(rules)}`;

const WHICH_WAY: Prediction['answers'] = {
  Shorter: (ratio) => ratio < 1,
  'The same': (ratio) => ratio === 1,
  Longer: (ratio) => ratio > 1,
};

const nearest =
  (...ratios: number[]) =>
  (ratio: number): boolean => {
    const distances = ratios.map((each) => Math.abs(Math.log(ratio / each)));
    return distances[0] === Math.min(...distances);
  };

export const PREDICTIONS: readonly Prediction[] = [
  {
    question: 'With two eight-sided dice, is the race to 12 shorter or longer?',
    rules: withDice([8, 8].map(dieWithSides)),
    answers: WHICH_WAY,
    why: (rules) => `The small numbers get harder, but the 12 now has ${waysFor(12, rules)}.`,
  },
  {
    question:
      'These are Sicherman’s dice. They give every total just as often as ordinary dice do. How long is the game?',
    rules: withDice([
      [1, 2, 2, 3, 3, 4],
      [1, 3, 4, 5, 6, 8],
    ]),
    answers: WHICH_WAY,
    why: (rules) => `Single dice count too. One has an 8 on it, so the 8 has ${waysFor(8, rules)}.`,
  },
  {
    question:
      'One die is loaded: its 6 is three times as likely as each other face. How long is the game?',
    rules: withDice([DIE_KINDS.loaded, FACES]),
    answers: WHICH_WAY,
    why: (rules) => `A 6 helps with every high total. The 12 has ${waysFor(12, rules)}.`,
  },
  {
    question:
      'Two ten-sided dice, and a clock to 20. How many times as long as the standard game is that?',
    rules: withDice([10, 10].map(dieWithSides), 20),
    answers: {
      'About 2': nearest(2, 3, 6),
      'About 3': nearest(3, 2, 6),
      'About 6': nearest(6, 2, 3),
    },
    why: (rules) => `The top of the clock is slow: the 20 has just ${waysFor(20, rules)}.`,
  },
];

/** The question for dice that a pupil has chosen. */
export function ownPrediction(rules: RuleSet): Prediction {
  return {
    question: 'Is your game shorter or longer than the standard game?',
    rules,
    answers: WHICH_WAY,
  };
}

/** The right answer is worked out from the rules, like every other figure. */
export function markGuess({ rules, answers }: Prediction, guess: string): string {
  const ratio = lengthRatio(meanLength(rules));
  const right = Object.keys(answers).find((answer) => answers[answer]!(ratio))!;
  return `${guess === right ? 'Yes' : 'In fact'}: ${right.toLowerCase()}.`;
}

export function judgePrediction(prediction: Prediction, guess: string): string {
  const { rules, why } = prediction;
  const figures = `It takes ${countOf(meanLength(rules), 'throw')} on average, against the standard game’s ${formatShort(meanLength(STANDARD_RULES))}.`;
  return joinSentences([markGuess(prediction, guess), figures, why?.(rules)]);
}
