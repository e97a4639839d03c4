import { ALL_FACTS, type Fact, type Which } from '@lib/addition';
import { dealingActivity, type Deal, type DealtScene } from '@lib/dealing';
import { createGenerator, pick, type Generator } from '@lib/engine';
import { joinSentences } from '@lib/language';
import { numbersFrom, totalOf } from '@lib/rules';
import { words } from './words';

const OPTIONS = { show: ['dots', 'frames'], most: ['to5', 'to10'] } as const;

export type GlanceSetup = { [Key in keyof typeof OPTIONS]: (typeof OPTIONS)[Key][number] };

/** The card is measured from its middle. */
export const CARD = { width: 860, height: 400, cell: 80, radius: 31 };
/** The most that anyone takes in at once, and a row of a ten frame. */
const ROW = 5;

export interface Dot {
  readonly which: Which;
  readonly x: number;
  readonly y: number;
}

export interface GlanceBoard {
  /** None while the card is face down. */
  readonly dots?: readonly Dot[];
  readonly groups: readonly number[];
  readonly frames: number;
  /** It is turned down again after a moment. */
  readonly flash?: boolean;
}

/** Each dot lands near one that is there already, so that the group is seen as one. */
function scatter(count: number, generator: Generator): { x: number; y: number }[] {
  const places = numbersFrom(-14, 14).flatMap((x) =>
    numbersFrom(-14, 14).map((y) => ({ x: x * 10, y: y * 11 })),
  );
  const dots = count > 0 ? [{ x: 0, y: 0 }] : [];
  while (dots.length < count) {
    const free = places.filter(({ x, y }) =>
      dots.every((dot) => Math.hypot(dot.x - x, dot.y - y) > 2.5 * CARD.radius),
    );
    const nearest = free.sort(
      (one, other) => Math.hypot(one.x, one.y) - Math.hypot(other.x, other.y),
    );
    dots.push(pick(generator, nearest.slice(0, dots.length < ROW ? 90 : 8)));
  }
  return dots;
}

function dotsOf({ fact, setup, seed, round }: Deal<GlanceSetup>): Dot[] {
  const { cell, width } = CARD;
  const total = totalOf(fact);
  if (setup.show === 'frames')
    return numbersFrom(0, total - 1).map((at) => ({
      which: at < fact[0] ? 0 : 1,
      x: ((at % ROW) - 2) * cell + (total > 10 ? (at < 10 ? -1 : 1) * (width / 4 - 5) : 0),
      y: (at % 10 < ROW ? -0.5 : 0.5) * cell,
    }));
  const generator = createGenerator(seed, round);
  const apart = fact.includes(0) ? 0 : width / 4;
  return ([0, 1] as const).flatMap((which) =>
    scatter(fact[which], generator).map(({ x, y }) => ({
      which,
      x: x + (which ? apart : -apart),
      y,
    })),
  );
}

const lineFor = (fact: Fact): string => (fact.includes(0) ? words.allAtOnce : words.makes(...fact));

function scenes(deal: Deal<GlanceSetup>): DealtScene<GlanceBoard>[] {
  const { fact, setup } = deal;
  const total = totalOf(fact);
  const dots = dotsOf(deal);
  const frames = setup.show === 'frames' ? Math.max(1, Math.ceil(total / 10)) : 0;
  const groups = fact.includes(0) ? [total] : fact;
  // The colours are one way of seeing it, so they wait until the class has given its own.
  const plain = { frames, groups, dots: dots.map((dot): Dot => ({ ...dot, which: 0 })) };
  const { forward } = words;
  return [
    { headline: words.watch, forward: forward.flash, board: { frames: 0, groups: [] } },
    {
      headline: words.howMany,
      line: words.noCounting,
      forward: forward.again,
      board: { ...plain, flash: true },
    },
    { headline: words.howSeen, line: words.lookForParts, forward: forward.answer, board: plain },
    {
      headline: words.count(total),
      line: lineFor(fact),
      forward: forward.next,
      board: { ...plain, dots },
    },
  ];
}

function pool({ show, most }: GlanceSetup): Fact[] {
  const [least, largest] = most === 'to5' ? [2, ROW] : [ROW - 1, 10];
  if (show === 'frames')
    return numbersFrom(least, largest).map((total) => [
      Math.min(total, ROW),
      Math.max(0, total - ROW),
    ]);
  return ALL_FACTS.filter(
    ([first, second]) =>
      first >= second && first <= ROW && first + second >= least && first + second <= largest,
  );
}

export const GLANCE = dealingActivity<GlanceSetup, GlanceBoard>({
  options: OPTIONS,
  poolBy: 'most',
  pool,
  scenes,
  answer: ({ fact }) => joinSentences([words.count(totalOf(fact)), lineFor(fact)]),
  words: () => words,
});
