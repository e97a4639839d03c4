import { sum } from '@lib/rules';
import type { Fact } from './facts';
import { pictureOfFact, type Family } from './families';
import { frames } from './frames';
import { line } from './line';
import { parts } from './parts';
import { pips } from './pips';
import { rows } from './rows';
import type { Addend, Method, Picture, Problem, Step, Which, Working } from './step';
import { hasShortcut, regroup } from './three-addends';
import { additionWords as words } from './words';

const METHODS: Record<Picture, Method> = { pips, frames, rows, line, parts };

export interface Showing {
  /** Left out, it is the picture that fits the question. */
  readonly picture?: Picture;
  /** The family being taught, which decides the picture of a fact that fits several. */
  readonly family?: Family;
  /** The addends are written in the opposite order. */
  readonly swapped?: boolean;
}

/** How a family asks one of its facts: partners to 10 as 8 + ? = 10, since the total is no secret. */
export function questionOf(fact: Fact, family?: Family): Problem {
  return { addends: fact, missing: family === 'partners' };
}

export function fittingPicture({ addends, missing }: Problem, family?: Family): Picture {
  // Chosen from what is on show, so that the picture is no clue to a hidden die.
  if (missing) return sum(addends) === 10 || family === 'bridging' ? 'frames' : 'line';
  if (addends.length === 1) return 'frames';
  if (addends.length === 2) return pictureOfFact(addends as Fact, family);
  if (hasShortcut(addends, 'ten')) return 'frames';
  return hasShortcut(addends, 'double') ? 'rows' : 'line';
}

function workThree(written: readonly Addend[], picture: Picture): Working & Pick<Step, 'pair'> {
  const regrouped = regroup(written, picture === 'rows' ? 'double' : 'ten');
  const [one, other, third] = regrouped;
  const { asked, paired, solved } = METHODS[picture].three(written, regrouped);
  const { whichTwo, showPair, nowAdd, doubleAndMore } = words.threeDice;
  const [headline, strategy] =
    picture === 'rows' && one.value === other.value
      ? [words.doubleIs(one.value), doubleAndMore(one.value, third.value)]
      : [
          words.make(one.value, other.value),
          words.makeAndMore(one.value, other.value, third.value),
        ];
  return {
    asked,
    prompt: whichTwo,
    between: [{ press: showPair, headline, line: nowAdd(third.value), figure: paired }],
    solved,
    strategy,
    pair: [one.which, other.which],
  };
}

/** A question from asking to answer. The first step asks it, and only the last is answered. */
export function stepsOf(question: Problem, showing: Showing = {}): Step[] {
  const { missing = false } = question;
  const picture = showing.picture ?? fittingPicture(question, showing.family);
  const method = METHODS[picture];
  const dice = question.addends.map((value, which) => ({ value, which: which as Which }));
  const written = showing.swapped ? [...dice].reverse() : dice;
  const total = sum(question.addends);
  const terms = written.map((term) => (missing && term.which === 1 ? { which: term.which } : term));

  const [ask, answer, working]: [string, string, Working & Pick<Step, 'pair'>] = missing
    ? [
        words.ask.missing(total),
        words.answer.missing(dice[1]!.value),
        method.missing(dice[0]!, dice[1]!, terms),
      ]
    : dice.length === 1
      ? [
          words.ask.one,
          words.answer.one(total),
          { ...method.one(dice[0]!), strategy: words.patterns[total - 1] ?? '' },
        ]
      : [
          words.ask.total,
          words.answer.total(total),
          dice.length === 2 ? method.two(written[0]!, written[1]!) : workThree(written, picture),
        ];

  const { asked, prompt, between = [], solved, strategy, pair } = working;
  const open = { answered: false, missing, terms, total: missing ? total : undefined };
  const pressAfter = (step: number): string => between[step]?.press ?? words.showAnswer;
  return [
    { ...open, headline: ask, line: prompt, figure: asked, forward: pressAfter(0) },
    ...between.map(({ headline, line, figure }, step) => ({
      ...open,
      headline,
      line,
      figure,
      pair,
      forward: pressAfter(step + 1),
    })),
    {
      answered: true,
      missing,
      terms: written,
      total,
      headline: answer,
      line: strategy,
      figure: solved,
      pair,
    },
  ];
}

/** The strategy for a question, drawn whole, with its answer still to be found. */
export function hintFor(question: Problem, family?: Family): Step {
  const steps = stepsOf(question, { family });
  // The gaps in a missing number's picture are hint enough.
  if (question.missing) return steps[0]!;
  const { figure, line } = steps.at(-1)!;
  // A part-whole diagram's words end with the whole.
  return {
    ...steps[0]!,
    figure,
    line: figure.picture === 'parts' ? words.parts.oneEmptyHint : line,
  };
}
