import { numbersFrom } from './range';
import { ALL_THROWS, FACES, totalOf, type AnyThrow } from './throw';

/** A die is its list of faces. A loaded die repeats one, so every chance stays an exact count. */
export type DieFaces = readonly number[];

/** The dice that a game is played with. */
export type Kit = readonly DieFaces[];

export const STANDARD_KIT: Kit = [FACES, FACES];

/** A die numbered from 1. */
export function dieWithSides(sides: number): DieFaces {
  return numbersFrom(1, sides);
}

/** A die's different faces, lowest first. */
export function distinctFaces(die: DieFaces): number[] {
  return [...new Set(die)].sort((one, other) => one - other);
}

/** The order of a die's faces makes no difference. The order of the dice does. */
export function sameKit(one: Kit, other: Kit): boolean {
  const spell = (kit: Kit): string => kit.map((die) => [...die].sort().join()).join(' ');
  return spell(one) === spell(other);
}

const knownThrows = new WeakMap<Kit, readonly AnyThrow[]>([[STANDARD_KIT, ALL_THROWS]]);

/** The equally likely throws, the last die changing fastest. A repeated face repeats its throws. */
export function throwsWith(kit: Kit): readonly AnyThrow[] {
  const throws =
    knownThrows.get(kit) ??
    kit.reduce<AnyThrow[]>(
      (starts, die) => starts.flatMap((start) => die.map((face) => [...start, face])),
      [[]],
    );
  knownThrows.set(kit, throws);
  return throws;
}

/** Every whole number from the lowest total of all the dice to the highest. */
export function totalsWith(kit: Kit): number[] {
  return numbersFrom(
    totalOf(kit.map((die) => Math.min(...die))),
    totalOf(kit.map((die) => Math.max(...die))),
  );
}

export function isThrowWith(kit: Kit, dice: AnyThrow | undefined): dice is AnyThrow {
  return dice?.length === kit.length && kit.every((die, which) => die.includes(dice[which]!));
}

/** Where a throw is in a list. A loaded die repeats throws, so the very same one is looked for first. */
export function indexAmong(throws: readonly AnyThrow[], dice: AnyThrow): number {
  const same = throws.indexOf(dice);
  return same >= 0 ? same : throws.findIndex((each) => each.join() === dice.join());
}

/** The lowest number that no die shows and no dice add up to. Counts no further than 31. */
export function firstImpossible(kit: Kit): number {
  // Bit n is set when n can be made. Each die is either left out, or adds one of its faces.
  let possible = 1;
  for (const die of kit) {
    const without = possible;
    for (const face of die) possible |= without << face;
  }
  let number = 1;
  while (number < 31 && (possible >> number) & 1) number++;
  return number;
}
