import { hitChance } from '@lib/probability';
import { DOUBLE_STEP_RULES, readThrow, STANDARD_RULES, type RuleSet, type Throw } from '@lib/rules';
import { formatPercent, listOf } from '@lib/language';
import { explainThrow, nameStepRule } from '@lib/text';

export interface Answer {
  readonly text: string;
  readonly right: boolean;
  readonly feedback: string;
}

export interface QuizItem {
  readonly ask: string;
  readonly dice: Throw;
  readonly answers: readonly Answer[];
}

/** Each offer is the numbers to cross off, with the nudge to give if that is wrong. */
type Offer = readonly [numbers: number[], nudge?: string];

/** Which offer is right is for `readThrow` to say. */
function ruling(need: number, dice: Throw, rules: RuleSet, offers: Offer[]): QuizItem {
  const { gained } = readThrow(need, dice, rules);
  return {
    ask: `You need the ${need}, playing ${rules.doubleStep ? 'the ' : ''}${nameStepRule(rules)}. What do you cross off?`,
    dice,
    answers: offers.map(([numbers, nudge]) => ({
      text: listOf(numbers) || 'Nothing',
      right: numbers.join() === gained.join(),
      feedback: nudge ?? explainThrow(need, dice, rules),
    })),
  };
}

/** One for each of the common mistakes, and one for the total that is easily overlooked. */
export const quizItems = (): readonly QuizItem[] => [
  ruling(2, [2, 6], STANDARD_RULES, [
    [[], 'The total is no use, true. But look at each die by itself.'],
    [[2]],
    [[8], 'That is the total, but numbers go in order. Can you see the one you need?'],
  ]),
  ruling(5, [1, 4], STANDARD_RULES, [
    [[], 'You are right that neither die shows it. Now try adding them.'],
    [[4], 'The 4 is already crossed off. What do the dice make together?'],
    [[5]],
  ]),
  ruling(1, [1, 1], DOUBLE_STEP_RULES, [
    [[], 'Look again. There is a 1 on the table.'],
    [[1]],
    [[1, 2], 'Making 2 would take both dice, and one is already used for the 1.'],
  ]),
  ruling(3, [4, 5], STANDARD_RULES, [
    [[]],
    [[4], 'Tempting, but the 3 has to come first.'],
    [[4, 5], 'Both will be useful later, but a throw cannot be saved up.'],
  ]),
  ruling(4, [1, 3], DOUBLE_STEP_RULES, [
    [[], 'No die shows a 4. What about the total?'],
    [[4]],
    [[4, 5], 'The total uses up both dice, so nothing is left to make a 5.'],
  ]),
  {
    ask: 'You have missed the 12 fifty times running. Is a double six more likely now?',
    dice: [6, 6],
    answers: [
      {
        text: 'More likely',
        right: false,
        feedback: 'It feels that way to everyone. But can dice remember?',
      },
      {
        text: 'Just the same',
        right: true,
        feedback: `It is ${formatPercent(hitChance(12, STANDARD_RULES))} on every throw, whatever came before.`,
      },
      {
        text: 'Less likely',
        right: false,
        feedback: 'Bad luck does not stick. Each throw is a fresh start.',
      },
    ],
  },
];
