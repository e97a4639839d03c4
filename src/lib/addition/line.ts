import { numbersFrom } from '@lib/rules';
import { LARGEST_TOTAL } from './facts';
import { largerFirst, type Addend, type LineFigure, type Method, type Working } from './step';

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
    prompt: 'Where shall we start?',
    between: [
      {
        press: 'Show the start',
        headline: `Start at ${start.value}`,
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
        ? `Start at ${start.value}, and stay there.`
        : rest.value === 1
          ? `1 more than ${start.value}.`
          : `Start at ${start.value}, and count on ${rest.value}.`;
    return { ...countOn(lineFor([first, second]), start, rest, 'Where will we land?'), strategy };
  },
  missing(known, hidden) {
    const target = known.value + hidden.value;
    return {
      ...countOn(bareLine(target <= SHORT_LINE), known, hidden, `How many hops to ${target}?`),
      strategy: `From ${known.value}, count on ${hidden.value} to reach ${target}.`,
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
