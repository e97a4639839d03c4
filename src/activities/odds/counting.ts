// The parts that count squares in the grid of 36 throws.
import { readingCell } from '@components/dice/ReadingGrid';
import { OUTCOMES, waysByKind, waysToMake, waysToTotal } from '@lib/probability';
import {
  ALL_THROWS,
  CLOCK_NUMBERS,
  FACES,
  STANDARD_RULES,
  totalOf,
  type AnyThrow,
} from '@lib/rules';
import { among, type GridPicture, type Part } from './part';
import { throwsToFillGrid } from './samples';
import { words } from './words';

const PLAIN = { tone: 'plain' } as const;
const MISS = { tone: 'miss' } as const;
const FIRST_PAST_A_DIE = FACES.length + 1;
const ways = (need: number): number => waysToMake(need, STANDARD_RULES);

/** The throws made by each beat, before the last fills the grid. */
const THROWN = [0, 1, 2, 3, 4, 14, 34];

/** The grid once these throws have landed in it. */
export function landed(thrown: readonly AnyThrow[]): GridPicture {
  const latest = thrown.at(-1);
  const filled = new Set(thrown).size;
  return {
    kind: 'grid',
    title: words.squares.filled(filled),
    thrown,
    ringed: filled < OUTCOMES ? latest : undefined,
    cell(dice) {
      const times = thrown.filter((each) => each === dice).length;
      const caption = times > 1 && filled < OUTCOMES ? `×${times}` : undefined;
      return times ? { ...PLAIN, caption } : { ...MISS, hideDice: true };
    },
  };
}

export const squares: Part = {
  random: true,
  lastBeat: () => THROWN.length,
  beat({ seed, at }) {
    const say = words.squares;
    const thrown = throwsToFillGrid(seed).slice(0, THROWN[at]);
    const picture = landed(thrown);
    if (at === THROWN.length) return { picture, line: say.full(thrown.length, OUTCOMES) };
    const more = THROWN[at + 1] && THROWN[at + 1]! - thrown.length;
    const [blue = 0, amber = 0] = thrown.at(-1) ?? [];
    const several = at > 0 && thrown.length - THROWN[at - 1]! > 1;
    return {
      picture,
      line: at === 0 ? say.start : several ? say.some(thrown.length) : say.one(blue, amber),
      forward: more ? words.throwMore(more) : say.fill,
    };
  },
};

export const white: Part = {
  toldEarly: true,
  lastBeat: () => 3,
  question: () => ({ ask: words.white.ask, options: words.white.options, right: 2 }),
  beat({ at }) {
    const cell: GridPicture['cell'] = (dice) => {
      if (at < 2) return PLAIN;
      if (totalOf(dice) === 3) return { tone: 'total', mark: 'tick' };
      return totalOf(dice) === 2 ? { tone: 'single' } : MISS;
    };
    const title = at < 2 ? words.allThrows(OUTCOMES) : words.white.twoToOne;
    return {
      picture: { kind: 'grid', title, cell, white: at === 1 || at === 2 },
      line: words.white.lines[at]!,
      forward: words.white.presses[at],
    };
  },
};

export const ones: Part = {
  lastBeat: () => 3,
  question: () => among(words.ones.ask, ways(1), [FACES.length, 2 * FACES.length]),
  beat({ at }) {
    const lit: AnyThrow[] = ALL_THROWS.filter(
      ([blue, amber]) => (at > 0 && blue === 1) || (at > 1 && amber === 1),
    );
    const cell: GridPicture['cell'] = (dice) => {
      if (!lit.includes(dice)) return at === 0 ? PLAIN : MISS;
      const tone = at > 1 && dice === lit[0] ? 'total' : 'single';
      return at === 3 ? { tone, caption: lit.indexOf(dice) + 1 } : { tone, mark: 'tick' };
    };
    const titles = [words.allThrows(OUTCOMES), ...words.ones.titles];
    const title = titles[at] ?? words.count(lit.length, OUTCOMES);
    return {
      picture: { kind: 'grid', title, cell, ringed: at > 1 ? lit[0] : undefined },
      line: words.ones.lines[at] ?? words.ones.counted(ways(1)),
      forward: words.ones.presses[at],
    };
  },
};

export const cliff: Part = {
  lastBeat: () => CLOCK_NUMBERS.length - 1,
  answeredAt: FIRST_PAST_A_DIE - 1,
  question: () =>
    among(words.cliff.ask(ways(1), ways(2), ways(3)), ways(FIRST_PAST_A_DIE), [
      ways(1),
      ways(FACES.length) + 1,
    ]),
  beat({ at }) {
    const say = words.cliff;
    const need = at + 1;
    const { single, total } = waysByKind(need, STANDARD_RULES);
    const onADie = total ? say.both(need, single, total) : say.dieOnly(need, single);
    const pastADie = (need === FIRST_PAST_A_DIE ? say.edge : say.totalOnly)(need, total);
    return {
      picture: {
        kind: 'grid',
        title: say.title(need, ways(need), OUTCOMES),
        cell: (dice) => readingCell(need, dice, STANDARD_RULES),
      },
      line: single ? onADie : pastADie,
      forward: need < CLOCK_NUMBERS.length ? say.next : undefined,
    };
  },
};

export const pyramid: Part = {
  lastBeat: () => 2,
  answeredAt: 1,
  question: () => ({ ask: words.pyramid.ask, options: words.pyramid.options, right: 1 }),
  beat({ at }) {
    const say = words.pyramid;
    const cell: GridPicture['cell'] = (dice) => {
      const total = totalOf(dice);
      if (at === 0) return { ...PLAIN, caption: total };
      if (total === FIRST_PAST_A_DIE) return { tone: 'total' };
      return at === 2 ? { tone: total > FIRST_PAST_A_DIE ? 'total' : 'miss' } : PLAIN;
    };
    const tallest = waysToTotal(FIRST_PAST_A_DIE, STANDARD_RULES);
    return {
      picture: { kind: 'grid', title: say.titles[at]!, cell, stacked: at > 0 },
      line: [say.start, say.stacked(tallest), say.farSide][at]!,
      forward: say.presses[at],
    };
  },
};
