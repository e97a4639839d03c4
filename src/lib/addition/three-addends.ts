import { numbersFrom, sum } from '@lib/rules';
import { LARGEST_TOTAL } from './facts';
import { largerFirst, type Addend } from './step';

/** What makes three addends easy. */
export type Shortcut = 'ten' | 'double';

const PAIRS = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 2, 0],
] as const;

const IS: Record<Shortcut, (one: number, other: number) => boolean> = {
  ten: (one, other) => one + other === 10,
  double: (one, other) => one === other && one > 0,
};

const findPair = (values: readonly number[], shortcut: Shortcut): readonly number[] | undefined =>
  PAIRS.find(([one, other]) => IS[shortcut](values[one]!, values[other]!));

export function hasShortcut(values: readonly number[], shortcut: Shortcut): boolean {
  return findPair(values, shortcut) !== undefined;
}

/** The sum once its easy pair is added: 6, 3 and 4 are 10 + 3. */
export function afterShortcut(values: readonly number[], shortcut: Shortcut): [number, number] {
  const last = values[findPair(values, shortcut)![2]!]!;
  return [sum(values) - last, last];
}

/** Every three dice from 1 to `highest`, within 20, among which a ten or a double can be spotted. */
export function threeAddends(highest: number): number[][] {
  const faces = numbersFrom(1, highest);
  return faces
    .flatMap((first) => faces.flatMap((second) => faces.map((third) => [first, second, third])))
    .filter((dice) => sum(dice) <= LARGEST_TOTAL)
    .filter((dice) => hasShortcut(dice, 'ten') || hasShortcut(dice, 'double'));
}

/** Brings to the front the two to add first: a shortcut if there is one, or else the largest. */
export function regroup(addends: readonly Addend[], preferred: Shortcut): [Addend, Addend, Addend] {
  const values = addends.map(({ value }) => value);
  const order =
    findPair(values, preferred) ??
    findPair(values, preferred === 'ten' ? 'double' : 'ten') ??
    PAIRS.find(([, , last]) => values[last] === Math.min(...values))!;
  const [one, other, third] = order.map((place) => addends[place]);
  return [...largerFirst(one!, other!), third!];
}
