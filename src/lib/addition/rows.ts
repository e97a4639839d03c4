import { largerFirst, type Addend, type Method, type RowsFigure } from './step';
import { additionWords as words } from './words';

const rowEach = (addends: readonly Addend[]): RowsFigure => ({
  picture: 'rows',
  rows: addends.map((addend) => [addend]),
});

/** Matching rows: a double, and whatever is over. */
export const rows: Method = {
  one: (addend) => ({ asked: rowEach([addend]), solved: rowEach([addend]) }),
  two(first, second) {
    const [{ value: large }, { value: small }] = largerFirst(first, second);
    const asked = rowEach([first, second]);
    const over = large - small;
    if (small === 0) return { asked, solved: asked, strategy: words.addingNothing(large) };
    if (over === 0) {
      return {
        asked,
        solved: { ...asked, box: { columns: small } },
        strategy: words.rows.double(small),
      };
    }
    const box = { columns: small, inside: 2 * small };
    return {
      asked,
      prompt: words.rows.whichDouble,
      between: [
        {
          press: words.rows.showDouble,
          headline: words.doubleIs(small),
          line: words.rows.howManyOver,
          figure: { ...asked, box },
        },
      ],
      solved: { ...asked, box: { ...box, outside: over } },
      strategy: words.rows.doubleAndMore(small, over),
    };
  },
  missing(known, hidden) {
    const target = known.value + hidden.value;
    return {
      asked: { picture: 'rows', rows: [target, [known]] },
      solved: { picture: 'rows', rows: [target, [known, hidden]] },
      strategy: words.rows.needs(known.value, hidden.value),
    };
  },
  three(written, regrouped) {
    const [one, other, third] = regrouped;
    const box = { columns: Math.max(one.value, other.value), inside: one.value + other.value };
    const paired = { ...rowEach(regrouped), box };
    return {
      asked: rowEach(written),
      paired,
      solved: { ...paired, box: { ...box, outside: third.value } },
    };
  },
};
