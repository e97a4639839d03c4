import { numbersFrom } from '@lib/rules';
import type { Addend, FramesFigure, Method, Working } from './step';
import { additionWords as words } from './words';

const FRAME = 10;
const ROW = 5;

type Counters = FramesFigure['counters'];

const laidFrom = (cell: number, { which, value }: Addend): Counters =>
  numbersFrom(0, value - 1).map((index) => ({ which, index, cell: cell + index }));

const apart = (addends: readonly Addend[]): FramesFigure => ({
  picture: 'frames',
  frames: addends.length,
  counters: addends.flatMap((addend, frame) => laidFrom(frame * FRAME, addend)),
});

/** Each addend carries on where the one before it stopped. */
function joined(addends: readonly Addend[], frames: number): FramesFigure {
  const counters = addends.reduce<Counters>(
    (laid, addend) => [...laid, ...laidFrom(laid.length, addend)],
    [],
  );
  return { picture: 'frames', frames, counters };
}

const framesFor = (total: number): number => (total > FRAME ? 2 : 1);

const tenAnd = (more: number): FramesFigure['notes'] => [
  { frame: 0, value: FRAME },
  { frame: 1, value: more },
];

/** The last `count` of the second frame's counters have crossed to the first. */
function crossed(lead: Addend, rest: Addend, count: number): FramesFigure {
  const staying = rest.value - count;
  const moved = laidFrom(FRAME, rest).map((counter) =>
    counter.index < staying
      ? counter
      : { ...counter, cell: lead.value + rest.value - 1 - counter.index },
  );
  return {
    picture: 'frames',
    frames: 2,
    counters: [...laidFrom(0, lead), ...moved],
    outlines: {
      which: rest.which,
      cells: numbersFrom(FRAME + staying, FRAME + rest.value - 1),
      vacated: true,
    },
    notes: [
      { frame: 0, value: lead.value + count },
      { frame: 1, value: staying },
    ],
  };
}

function bridge(lead: Addend, rest: Addend): Omit<Working, 'asked'> {
  const gap = FRAME - lead.value;
  const waiting = { which: rest.which, cells: numbersFrom(lead.value, FRAME - 1) };
  return {
    between: [
      {
        press: words.frames.lookForTen,
        headline: words.frames.howManyFill,
        figure: { ...apart([lead, rest]), outlines: waiting },
      },
      ...numbersFrom(1, gap).map((count) => ({
        press: words.frames.moveCounter,
        headline: words.make(lead.value, count),
        line: words.frames.nowItIs(lead.value + count, rest.value - count),
        figure: crossed(lead, rest, count),
      })),
    ],
    solved: crossed(lead, rest, gap),
    strategy: words.makeAndMore(lead.value, gap, rest.value - gap),
  };
}

function join(lead: Addend, rest: Addend): Omit<Working, 'asked'> {
  const total = lead.value + rest.value;
  const solved = joined([lead, rest], framesFor(total));
  const { fullAndMore, partners, fillRow, andMore, rowAndMore } = words.frames;
  if (lead.value === 0 || rest.value === 0) return { solved, strategy: words.addingNothing(total) };
  if (lead.value === FRAME) {
    return { solved: { ...solved, notes: tenAnd(rest.value) }, strategy: fullAndMore(rest.value) };
  }
  if (total === FRAME) return { solved, strategy: partners(lead.value, rest.value) };
  if (total === ROW) return { solved, strategy: fillRow(lead.value, rest.value) };
  if (total < ROW) return { solved, strategy: andMore(lead.value, rest.value) };
  const notes = [ROW, total - ROW].map((value, row) => ({ frame: 0, row, value }));
  return { solved: { ...solved, notes }, strategy: rowAndMore(total - ROW) };
}

/** A missing number in two parts: what fills the ten, and what goes past it. */
function reachPastTen(known: Addend, hidden: Addend): Omit<Working, 'asked'> {
  const [gap, target] = [FRAME - known.value, known.value + hidden.value];
  const waiting = (from: number, to: number): FramesFigure => ({
    ...joined([known], 2),
    outlines: { which: hidden.which, cells: numbersFrom(from, to - 1) },
  });
  return {
    between: [
      {
        press: words.frames.lookForTen,
        headline: words.frames.howManyFill,
        figure: waiting(known.value, FRAME),
      },
      {
        press: words.frames.lookPastTen,
        headline: words.frames.howManyPast,
        line: words.frames.fillTheTen(gap),
        figure: waiting(known.value, target),
      },
    ],
    solved: joined([known, hidden], 2),
    strategy: words.frames.toTenAndOn(gap, target - FRAME),
  };
}

/** Fives and tens: filling a row, filling a frame, and bridging ten. */
export const frames: Method = {
  one: (addend) => ({ asked: apart([addend]), solved: apart([addend]) }),
  two(first, second) {
    // Nobody bridges 3 + 9 by moving seven. Between near neighbours, the written order decides.
    const turned =
      second.value - first.value > 1 || (second.value === FRAME && first.value < FRAME);
    const [lead, rest] = turned ? [second, first] : [first, second];
    const bridges = lead.value < FRAME && lead.value + rest.value > FRAME;
    return { asked: apart([first, second]), ...(bridges ? bridge : join)(lead, rest) };
  },
  missing(known, hidden) {
    const target = known.value + hidden.value;
    const count = framesFor(target);
    const outlines = { which: hidden.which, cells: numbersFrom(known.value, target - 1) };
    const asked = { ...joined([known], count), outlines };
    const solved = joined([known, hidden], count);
    if (known.value < FRAME && target > FRAME) return { asked, ...reachPastTen(known, hidden) };
    return {
      asked,
      solved,
      strategy: words.frames[target === FRAME ? 'partners' : 'needs'](known.value, hidden.value),
    };
  },
  three(written, [one, other, third]) {
    const pair = joined([one, other], 3);
    const ten = one.value + other.value === FRAME;
    return {
      asked: apart(written),
      paired: { ...pair, counters: [...pair.counters, ...laidFrom(2 * FRAME, third)] },
      solved: { ...joined([one, other, third], 2), notes: ten ? tenAnd(third.value) : undefined },
    };
  },
};
