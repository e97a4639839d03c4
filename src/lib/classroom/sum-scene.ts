import {
  ADDENDS,
  LARGEST_TOTAL,
  largerDie,
  showsNumeral,
  stepsOf,
  type Fact,
  type Problem,
  type Step,
  type Which,
  type Family,
} from '@lib/addition';
import { numbersFrom, sum } from '@lib/rules';
import { menuOf, type Tool } from '@lib/stage';
import type { Desk } from './activity';
import { LOOK_NAMES, PICTURE_CHOICES } from './choices';
import type { Lesson } from './lesson';
import type { Scene, ShownDie, SumBoard } from './scene';

export type SumScene = Scene & { readonly board: SumBoard };

/** Dice that are waiting to be thrown. */
export function emptyBoard(dice: number): SumBoard {
  return {
    kind: 'sum',
    dice: numbersFrom(0, dice - 1).map((which) => ({ which: which as Which })),
  };
}

/**
 * A sum from asking to answer, a scene for each press. Words and picture come from one step of
 * one working, so they agree whichever picture is chosen and however the sum is written.
 */
export function sumScenes(
  { picture, swapped, ...lesson }: Lesson,
  question: Problem,
  throwNumber: number,
  family?: Family,
): SumScene[] {
  const { addends } = question;
  const small = addends.every((face) => ADDENDS.includes(face)) && sum(addends) <= LARGEST_TOTAL;
  // Only a part-whole diagram has room for any number.
  const chosen = small ? (picture === 'auto' ? undefined : picture) : 'parts';
  const steps = stepsOf(question, { picture: chosen, family, swapped });
  const { terms } = steps[0]!;
  // With one die, a numeral would be the answer.
  const look = addends.length > 1 ? lesson.look : 'dots';
  const larger = largerDie(terms);
  const throwId = `${throwNumber} ${addends.join()}`;
  const fact = small && addends.length === 2 ? (addends as Fact) : undefined;

  const sceneFor = (step: Step, covering: boolean): SumScene => {
    const dice = step.terms.map(({ which, value }): ShownDie => ({
      which,
      value,
      numeral: look !== 'cover' && showsNumeral(look, terms, which),
      covered: covering && which === larger && !step.answered,
      lit: step.pair?.includes(which),
    }));
    const solid = look === 'dots' ? undefined : larger;
    const { headline, line, forward } = step;
    return { headline, line, forward, board: { kind: 'sum', throwId, dice, step, solid, fact } };
  };
  const scenes = steps.map((step) => sceneFor(step, look === 'cover'));
  if (look !== 'cover') return scenes;
  const words = { headline: 'Look at the dice', line: undefined, forward: 'Cover one up' };
  return [{ ...sceneFor(steps[0]!, false), ...words }, ...scenes];
}

export function throwIdOf({ board }: Scene): string | undefined {
  return board.kind === 'sum' ? board.throwId : undefined;
}

/** The tools that any sum has. Swapping comes to hand once it is answered. */
export function sumTools(
  { picture, look, swapped = false }: Lesson,
  { board }: Scene,
  desk: Desk,
): Tool[] {
  const step = board.kind === 'sum' ? board.step : undefined;
  return [
    {
      ...menuOf('Picture', PICTURE_CHOICES, picture, (picture) => desk.change({ picture })),
      folded: !step,
    },
    { ...menuOf('Dice show', LOOK_NAMES, look, (look) => desk.change({ look })), folded: true },
    {
      label: 'Swap the addends',
      folded: !step?.answered || step.terms.length < 2,
      off: !step || step.terms.length < 2,
      pressed: swapped,
      onPress: () => desk.change({ swapped: !swapped }),
    },
  ];
}
