import type { Method, PipsFigure, Term } from './step';

const apart = (groups: readonly Term[]): PipsFigure => ({
  picture: 'pips',
  groups,
  counted: false,
});
const counted = (groups: readonly Term[]): PipsFigure => ({ ...apart(groups), counted: true });

/** Counting all. */
export const pips: Method = {
  one: (addend) => ({ asked: apart([addend]), solved: counted([addend]) }),
  two: (...addends) => ({
    asked: apart(addends),
    solved: counted(addends),
    strategy: 'Count them all, one by one.',
  }),
  missing: (known, hidden) => ({
    asked: apart([known, { which: hidden.which }]),
    solved: counted([known, hidden]),
    strategy: `From ${known.value}, count on ${hidden.value} to reach ${known.value + hidden.value}.`,
  }),
  three: (written, regrouped) => ({
    asked: apart(written),
    paired: apart(regrouped),
    solved: counted(regrouped),
  }),
};
