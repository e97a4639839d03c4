import type { Method, PipsFigure, Term } from './step';
import { additionWords as words } from './words';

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
    strategy: words.countAll,
  }),
  missing: (known, hidden) => ({
    asked: apart([known, { which: hidden.which }]),
    solved: counted([known, hidden]),
    strategy: words.countOnTo(known.value, hidden.value),
  }),
  three: (written, regrouped) => ({
    asked: apart(written),
    paired: apart(regrouped),
    solved: counted(regrouped),
  }),
};
