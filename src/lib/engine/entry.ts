import type { AnyThrow } from '@lib/rules';

/** Real dice as they are tapped in. A die that has not been tapped yet is null, so it can be stored. */
export type DiceEntry = readonly (number | null)[];

export const NO_ENTRY: DiceEntry = [];

/** Chooses a die's face. Choosing the same face again takes it back. */
export function toggleFace(entry: DiceEntry, which: number, face: number, dice: number): DiceEntry {
  const chosen = entry[which] === face ? null : face;
  return Array.from({ length: dice }, (_, die) => (die === which ? chosen : (entry[die] ?? null)));
}

export function isBegun(entry: DiceEntry): boolean {
  return entry.some((face) => face !== null);
}

export function isComplete(entry: DiceEntry): entry is AnyThrow {
  return entry.length > 0 && !entry.includes(null);
}
