import type { Face } from '@lib/rules';

const [LOW, MID, HIGH] = [27, 50, 73];

/** Pip centres on a die 100 units wide, in reading order. */
// prettier-ignore
export const PIPS: Record<Face, readonly (readonly [number, number])[]> = {
  1: [[MID, MID]],
  2: [[HIGH, LOW], [LOW, HIGH]],
  3: [[HIGH, LOW], [MID, MID], [LOW, HIGH]],
  4: [[LOW, LOW], [HIGH, LOW], [LOW, HIGH], [HIGH, HIGH]],
  5: [[LOW, LOW], [HIGH, LOW], [MID, MID], [LOW, HIGH], [HIGH, HIGH]],
  6: [[LOW, LOW], [HIGH, LOW], [LOW, MID], [HIGH, MID], [LOW, HIGH], [HIGH, HIGH]],
};
