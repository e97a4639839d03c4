import type { DiceSource } from '@lib/engine';
import { diceFromLink, DICE_LINK } from '@lib/game-link';
import type { AnyThrow, Kit } from '@lib/rules';

/** How the teacher picks dice, in place of a throw. */
export interface Picking {
  readonly kit: Kit;
  /** The second die is to be the missing number, and perhaps of a fixed `total`. */
  readonly hidesSecond?: boolean;
  readonly total?: number;
  /** Picked dice take the place of those on the table. */
  readonly replaces: boolean;
}

/** A link's dice. If one of its throws does not `fit`, that is the stray, and all are left out. */
export function readDice(
  values: { seed?: number; throws?: readonly AnyThrow[] },
  fits: (dice: AnyThrow) => boolean,
): { dice?: DiceSource; stray?: AnyThrow } {
  const stray = values.throws?.find((each) => !fits(each));
  return { dice: diceFromLink(stray ? { seed: values.seed } : values), stray };
}

/** A link keeps its seed and throws only while those are the dice in use. */
export function keepDice({ seed, script }: DiceSource, search: string): string {
  const { values } = DICE_LINK.read(search);
  const same = (values.seed ?? seed) === seed && String(values.throws ?? script) === String(script);
  return same ? search : DICE_LINK.query({ seed: undefined, throws: undefined }, search);
}
