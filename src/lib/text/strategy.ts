import { totalOf, type Throw } from '@lib/rules';

/** A good way to see a throw's total without counting every pip. */
export function strategyFor(dice: Throw): string {
  const [larger, smaller] = [Math.max(...dice), Math.min(...dice)];
  if (larger === smaller) return `Double ${larger}.`;
  if (totalOf(dice) === 10) return `${larger} and ${smaller} are partners to 10.`;
  if (smaller === 1) return `1 more than ${larger}.`;
  if (larger - smaller === 1) return `Double ${smaller}, and 1 more.`;
  return `Start at ${larger}, and count on ${smaller}.`;
}

/** The strategy that ten frames show, for a total past ten. */
export function makeTenStrategy(first: number, second: number): string {
  return `${first} and ${10 - first} make 10, and ${first + second - 10} more.`;
}

export function missingAddendStrategy(dice: Throw): string {
  return `From ${dice[0]}, count on ${dice[1]} to reach ${totalOf(dice)}.`;
}

const PATTERNS = [
  'One in the middle.',
  '1 and 1.',
  '3 in a line.',
  '2 and 2, one in each corner.',
  '4 corners, and 1 in the middle.',
  '3 and 3.',
];

/** How to see one die's number at a glance. */
export function patternOf(face: number): string {
  return PATTERNS[face - 1]!;
}
