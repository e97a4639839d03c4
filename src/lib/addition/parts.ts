import type { Method, PartsFigure, Term } from './step';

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
        ? 'Both parts are empty, so the whole is 0.'
        : first.value === 0 || second.value === 0
          ? `One part is empty, so the whole is still ${whole}.`
          : `The parts are ${first.value} and ${second.value}. The whole is ${whole}.`;
    return { asked: figure, solved: figure, strategy };
  },
  missing: (known, hidden, terms) => ({
    asked: diagram(terms),
    solved: diagram(terms.map((term) => (term.which === hidden.which ? hidden : known))),
    strategy: `The whole is ${known.value + hidden.value}. One part is ${known.value}, so the other is ${hidden.value}.`,
  }),
  three(written, regrouped) {
    const paired = diagram(regrouped, regrouped[0].value + regrouped[1].value);
    return { asked: diagram(written), paired, solved: paired };
  },
};
