import {
  ADDENDS,
  LARGEST_TOTAL,
  largerDie,
  additionWords,
  showsNumeral,
  stepsOf,
  type Term,
  type Fact,
  type Problem,
  type Step,
  type Which,
  type Family,
} from '@lib/addition';
import { joinSentences } from '@lib/language';
import { numbersFrom, sum, type AnyThrow } from '@lib/rules';
import { onBoard, type Scene, type Tool } from '@lib/stage';
import { numberSentence } from '@lib/text';
import { LOOKS, PICTURE_CHOICES, type Drawing } from './drawing';
import { words } from './words';

/** It has no value until that may be shown. */
export interface ShownDie extends Term {
  readonly numeral?: boolean;
  readonly covered?: boolean;
  readonly lit?: boolean;
}

export interface SumBoard {
  readonly kind: 'sum';
  /** In the order that they are written. */
  readonly dice: readonly ShownDie[];
  /** Which throw this is, since two in a row may show the same dice. None before the first. */
  readonly throwId?: string;
  /** The number sentence and its picture. */
  readonly step?: Step;
  /** The picture has no dots to count for this die. */
  readonly solid?: Which;
  /** In place of the picture: the numbers that one throw has made. */
  readonly run?: { readonly dice: AnyThrow; readonly gained: readonly number[] };
  /** The dice show only briefly, and nothing else does. */
  readonly flash?: boolean;
}

export interface SumScene extends Scene {
  readonly board: SumBoard;
}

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
  { picture, swapped, ...drawing }: Drawing & { question?: string },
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
  const look = addends.length > 1 ? drawing.look : 'dots';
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
    return { headline, line, forward, fact, board: { kind: 'sum', throwId, dice, step, solid } };
  };
  const scenes = steps.map((step) => sceneFor(step, look === 'cover'));
  if (drawing.question) scenes[0] = { ...scenes[0]!, headline: onBoard(drawing.question) };
  if (look !== 'cover') return scenes;
  const looking = { headline: words.lookAtDice, line: undefined, forward: words.coverOne };
  return [{ ...sceneFor(steps[0]!, false), ...looking }, ...scenes];
}

/** For the teacher: "8 + 5 = 13. 8 and 2 make 10, and 3 more." */
export function answerOf({ board, line }: SumScene): string {
  return joinSentences([numberSentence(board.step!.terms.map(({ value }) => value!)), line]);
}

/** A swap belongs to one throw, so the next starts the usual way round. */
export function unswapped<State extends Drawing>(
  from: State,
  to: State,
  boardOf: (state: State) => SumBoard | undefined,
): State {
  const moved = from.swapped && boardOf(from)?.throwId !== boardOf(to)?.throwId;
  return moved ? { ...to, swapped: false } : to;
}

/** The tools that any sum has. Swapping comes to hand once it is answered. */
export function sumTools<State extends Drawing>(state: State, step?: Step): Tool<State>[] {
  const { swapped = false } = state;
  const menu = <Key extends 'picture' | 'look'>(
    key: Key,
    values: readonly Drawing[Key][],
    names: Record<Drawing[Key], string>,
  ): Tool<State> => ({
    label: words[key],
    group: 'picture',
    folded: key === 'look' || !step,
    options: values.map((value) => names[value]),
    samples: values,
    chosen: values.indexOf(state[key]),
    onChoose: (at) => ({ ...state, [key]: values[at] }),
  });
  return [
    menu('picture', PICTURE_CHOICES, { auto: words.bestPicture, ...additionWords.pictures }),
    menu('look', LOOKS, words.looks),
    {
      label: words.swap,
      folded: !step?.answered || step.terms.length < 2,
      off: !step || step.terms.length < 2,
      pressed: swapped,
      onPress: () => ({ ...state, swapped: !swapped }),
    },
  ];
}
