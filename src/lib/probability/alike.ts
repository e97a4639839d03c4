import { allThrows, type AnyThrow, type RuleSet } from '@lib/rules';

interface Alike {
  readonly dice: AnyThrow;
  readonly ways: number;
}

const grouped = new WeakMap<readonly AnyThrow[], Alike[]>();

/** Throws that show the same faces in another order do the same, so one stands for them all. */
export function alikeThrows(rules: RuleSet): readonly Alike[] {
  const throws = allThrows(rules);
  if (grouped.has(throws)) return grouped.get(throws)!;
  const alike = new Map<number, Alike>();
  for (const dice of throws) {
    // A digit in base 4 for each face: how many dice show it.
    const key = dice.reduce((digits, face) => digits + 4 ** face, 0);
    alike.set(key, { dice, ways: (alike.get(key)?.ways ?? 0) + 1 });
  }
  return grouped.set(throws, [...alike.values()]).get(throws)!;
}
