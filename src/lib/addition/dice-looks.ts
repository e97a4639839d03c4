import type { Term, Which } from './step';

/** From counting every dot to counting on: `larger` writes only the larger die as a numeral. */
export type DiceLook = 'dots' | 'larger' | 'numerals';

/** The die to count on from: the largest on show, and the first written of equals. */
export function largerDie(terms: readonly Term[]): Which {
  return terms.reduce((best, term) => ((term.value ?? -1) > (best.value ?? -1) ? term : best))
    .which;
}

export function showsNumeral(look: DiceLook, terms: readonly Term[], which: Which): boolean {
  return look === 'numerals' || (look === 'larger' && which === largerDie(terms));
}
