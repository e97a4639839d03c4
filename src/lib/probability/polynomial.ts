/** Chances of consecutive counts, the first being `lowest`. Multiplying two adds their counts. */
export interface Polynomial {
  readonly lowest: number;
  readonly terms: readonly number[];
}

export const ZERO: Polynomial = { lowest: 0, terms: [] };
export const ONE: Polynomial = { lowest: 0, terms: [1] };

export function times(one: Polynomial, other: Polynomial): Polynomial {
  if (one.terms.length === 0 || other.terms.length === 0) return ZERO;
  const terms = new Array<number>(one.terms.length + other.terms.length - 1).fill(0);
  for (let i = 0; i < one.terms.length; i++) {
    for (let j = 0; j < other.terms.length; j++) terms[i + j]! += one.terms[i]! * other.terms[j]!;
  }
  return { lowest: one.lowest + other.lowest, terms };
}

export function plus(one: Polynomial, other: Polynomial): Polynomial {
  if (one.terms.length === 0) return other;
  if (other.terms.length === 0) return one;
  const lowest = Math.min(one.lowest, other.lowest);
  const end = Math.max(one.lowest + one.terms.length, other.lowest + other.terms.length);
  const terms = new Array<number>(end - lowest).fill(0);
  for (let i = 0; i < one.terms.length; i++) terms[one.lowest - lowest + i]! += one.terms[i]!;
  for (let i = 0; i < other.terms.length; i++) terms[other.lowest - lowest + i]! += other.terms[i]!;
  return { lowest, terms };
}

/** Without the terms at either end that are smaller than `least`. */
export function trimmed({ lowest, terms }: Polynomial, least: number): Polynomial {
  let [first, end] = [0, terms.length];
  while (first < end && terms[first]! < least) first++;
  while (end > first && terms[end - 1]! < least) end--;
  return { lowest: lowest + first, terms: terms.slice(first, end) };
}
