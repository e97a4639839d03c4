import { numbersFrom } from '@lib/rules';
import { LARGEST_TOTAL } from './facts';
import { largerFirst, type Addend, type LineFigure, type Method, type Working } from './step';
import { additionWords as words } from './words';

/** Long enough for two ordinary dice. */
const SHORT_LINE = 12;

const bareLine = (short: boolean): LineFigure => ({
  picture: 'line',
  last: short ? SHORT_LINE : LARGEST_TOTAL,
  hops: [],
});

/** The line's length follows the dice and not their total, of which it would be a hint. */
const lineFor = (addends: readonly Addend[]): LineFigure =>
  bareLine(addends.length < 3 && addends.every(({ value }) => value <= SHORT_LINE / 2));

/** The start is marked only once the class has been asked where it is. */
function countOn(
  line: LineFigure,
  start: Addend,
  rest: Addend,
  next: string,
): Omit<Working, 'strategy'> {
  const hops = numbersFrom(1, rest.value).map((hop) => ({
    which: rest.which,
    from: start.value + hop - 1,
    to: start.value + hop,
    label: String(hop),
  }));
  return {
    asked: line,
    prompt: words.line.whereStart,
    between: [
      {
        press: words.line.showStart,
        headline: words.line.startAt(start.value),
        line: next,
        figure: { ...line, start },
      },
    ],
    solved: { ...line, start, hops },
  };
}

/** Counting on, from the larger die or the known one. */
export const line: Method = {
  one: (start) => ({ asked: lineFor([start]), solved: { ...lineFor([start]), start } }),
  two(first, second) {
    const [start, rest] = largerFirst(first, second);
    const strategy =
      rest.value === 0
        ? words.line.stay(start.value)
        : rest.value === 1
          ? words.line.oneMore(start.value)
          : words.line.countOn(start.value, rest.value);
    return { ...countOn(lineFor([first, second]), start, rest, words.line.whereLand), strategy };
  },
  missing(known, hidden) {
    const target = known.value + hidden.value;
    return {
      ...countOn(bareLine(target <= SHORT_LINE), known, hidden, words.line.howManyHops(target)),
      strategy: words.countOnTo(known.value, hidden.value),
    };
  },
  three(written, [start, partner, third]) {
    const asked = lineFor(written);
    const jump = (from: number, { which, value }: Addend): LineFigure['hops'] =>
      value ? [{ which, from, to: from + value, label: `+${value}` }] : [];
    const paired = { ...asked, start, hops: jump(start.value, partner) };
    const hops = [...paired.hops, ...jump(start.value + partner.value, third)];
    return { asked, paired, solved: { ...paired, hops } };
  },
};
