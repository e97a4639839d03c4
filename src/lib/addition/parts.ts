import type { Method, PartsFigure, Term } from './step';
import { additionWords as words } from './words';

const diagram = (parts: readonly Term[], pair?: number): PartsFigure => ({
  picture: 'parts',
  parts,
  pair,
});

/** Two parts and their whole. */
export const parts: Method = {
  // One die is a whole with no parts.
  one: () => ({ asked: diagram([]), solved: diagram([]) }),
  two(first, second) {
    const whole = first.value + second.value;
    const figure = diagram([first, second]);
    const strategy =
      whole === 0
        ? words.parts.bothEmpty
        : first.value === 0 || second.value === 0
          ? words.parts.oneEmpty(whole)
          : words.parts.whole(first.value, second.value);
    return { asked: figure, solved: figure, strategy };
  },
  missing: (known, hidden, terms) => ({
    asked: diagram(terms),
    solved: diagram(terms.map((term) => (term.which === hidden.which ? hidden : known))),
    strategy: words.parts.otherPart(known.value, hidden.value),
  }),
  three(written, regrouped) {
    const paired = diagram(regrouped, regrouped[0].value + regrouped[1].value);
    return { asked: diagram(written), paired, solved: paired };
  },
};
