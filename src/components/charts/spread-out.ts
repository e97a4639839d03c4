import type { Range } from '@lib/rules';

/** Moves places apart until `gap` separates them, within a range, and without changing their order. */
export function spreadOut(wanted: readonly number[], gap: number, { min, max }: Range): number[] {
  const order = wanted.map((_, at) => at).sort((one, other) => wanted[one]! - wanted[other]!);
  const places = [...wanted];
  let least = min;
  for (const at of order) least = (places[at] = Math.max(places[at]!, least)) + gap;
  let most = max;
  for (const at of order.reverse()) most = (places[at] = Math.min(places[at]!, most)) - gap;
  return places;
}
