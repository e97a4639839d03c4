const [LOW, MID, HIGH] = [27, 50, 73];

const across = (y: number): [number, number][] => [LOW, MID, HIGH].map((x) => [x, y]);

/** Pip centres on a die 100 units wide, in reading order. */
// prettier-ignore
export const PIPS: Readonly<Record<number, readonly (readonly [number, number])[]>> = {
  0: [],
  1: [[MID, MID]],
  2: [[HIGH, LOW], [LOW, HIGH]],
  3: [[HIGH, LOW], [MID, MID], [LOW, HIGH]],
  4: [[LOW, LOW], [HIGH, LOW], [LOW, HIGH], [HIGH, HIGH]],
  5: [[LOW, LOW], [HIGH, LOW], [MID, MID], [LOW, HIGH], [HIGH, HIGH]],
  6: [[LOW, LOW], [HIGH, LOW], [LOW, MID], [HIGH, MID], [LOW, HIGH], [HIGH, HIGH]],
  7: [[LOW, LOW], [HIGH, LOW], ...across(MID), [LOW, HIGH], [HIGH, HIGH]],
  8: [...across(LOW), [LOW, MID], [HIGH, MID], ...across(HIGH)],
  9: [...across(LOW), ...across(MID), ...across(HIGH)],
  10: [...across(LOW), [20, MID], [40, MID], [60, MID], [80, MID], ...across(HIGH)],
};
