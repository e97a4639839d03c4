import { sum, totalOf } from '@lib/rules';
import { menuOf, type Tool } from '@lib/stage';
import * as text from '@lib/text';
import type { Desk } from './activity';
import { addendsOf, type Sum } from './adding';
import { PICTURE_NAMES } from './choices';
import type { Lesson } from './lesson';
import type { Addend, Scene, SumBoard } from './scene';

/** Dice that are waiting to be thrown. */
export function emptyBoard({ picture }: Lesson, dice: readonly (0 | 1)[] = [0, 1]): SumBoard {
  const addends = dice.map((which) => ({ value: 0, which, unknown: true }));
  return { kind: 'sum', addends, answered: false, missing: false, picture };
}

function strategyOf({ kind, dice }: Sum, [first, second]: readonly Addend[]): string {
  if (kind === 'one') return text.patternOf(dice[0]);
  if (kind === 'missing') return text.missingAddendStrategy(dice);
  return kind === 'pastTen' && totalOf(dice) > 10
    ? text.makeTenStrategy(first!.value, second!.value)
    : text.strategyFor(dice);
}

/** A sum, asked or answered. Its words come from the very addends that are drawn. */
export function sumScene(
  { picture, swapped }: Lesson,
  asked: Sum,
  throwNumber: number,
  answered: boolean,
): Scene & { board: SumBoard } {
  const missing = asked.kind === 'missing';
  const addends = addendsOf(asked).map((value, which) => ({
    value,
    which: which as 0 | 1,
    unknown: missing && !answered && which === 1,
  }));
  if (swapped) addends.reverse();
  const total = sum(addendsOf(asked));
  const [question, answer] = missing
    ? [`How many more make ${total}?`, `${asked.dice[1]} more`]
    : addends.length === 1
      ? ['How many?', `It is ${total}`]
      : ['How many altogether?', `${total} altogether`];
  const throwId = `${throwNumber} ${asked.kind} ${asked.dice.join()}`;
  return {
    headline: answered ? answer : question,
    line: answered ? strategyOf(asked, addends) : undefined,
    board: { kind: 'sum', throwId, addends, answered, missing, picture },
  };
}

export function throwIdOf({ board }: Scene): string | undefined {
  return board.kind === 'sum' ? board.throwId : undefined;
}

/** The tools that any sum has. */
export function sumTools(lesson: Lesson, desk: Desk, swappable: boolean): Tool[] {
  const { picture, swapped = false } = lesson;
  return [
    menuOf('Picture', PICTURE_NAMES, picture, (picture) => desk.change({ picture })),
    {
      label: 'Swap the addends',
      folded: true,
      off: !swappable,
      pressed: swapped,
      onPress: () => desk.change({ swapped: !swapped }),
    },
  ];
}
