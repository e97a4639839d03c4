import { catalogue } from '@lib/language';
import type { Cast, Known } from './story';

const CAST = {
  ducks: {
    one: 'duck',
    many: 'ducks',
    where: 'on the pond',
    come: 'swim over',
    comes: 'swims over',
  },
  rabbits: {
    one: 'rabbit',
    many: 'rabbits',
    where: 'on the grass',
    come: 'hop over',
    comes: 'hops over',
  },
  fish: { one: 'fish', many: 'fish', where: 'in the sea', come: 'swim up', comes: 'swims up' },
};

/** "3 blue ducks", "1 duck", "no ducks", or "some ducks" for a number that is hidden. */
const so = (cast: Cast, count: number | undefined, sort: string = ''): string =>
  `${count === undefined ? 'some' : count || 'no'} ${sort}${CAST[cast][count === 1 ? 'one' : 'many']}`;
const are = (count?: number): string => (count === 1 ? 'is' : 'are');
const were = (count: number): string => (count === 1 ? 'was' : 'were');
const part = (sort: string) => (cast: Cast, count?: number) =>
  `There ${are(count)} ${so(cast, count, sort)} ${CAST[cast].where}.`;
const altogether = (cast: Cast, count: number): string =>
  `There ${are(count)} ${so(cast, count)} altogether.`;
const now = (cast: Cast, count: number): string => `Now there ${are(count)} ${so(cast, count)}.`;

/** A count that is undefined is hidden from the class. */
const english = {
  change: {
    first: (cast: Cast, count?: number) =>
      `First, ${so(cast, count)} ${are(count)} ${CAST[cast].where}.`,
    second: (cast: Cast, count?: number) =>
      `Then ${so(cast, count, 'more ')} ${CAST[cast][count === 1 ? 'comes' : 'come']}.`,
    total: now,
    ask: {
      first: (cast: Cast) => `How many ${CAST[cast].many} were there at first?`,
      second: (cast: Cast) => `How many more ${CAST[cast].many} came?`,
      total: (cast: Cast) => `How many ${CAST[cast].many} are there now?`,
    },
    answer: {
      first: (cast: Cast, count: number) => `At first there ${were(count)} ${so(cast, count)}.`,
      second: (cast: Cast, count: number) => `${so(cast, count, 'more ')} came.`,
      total: now,
    },
  },
  together: {
    first: part('blue '),
    second: part('amber '),
    total: altogether,
    ask: {
      first: (cast: Cast) => `How many ${CAST[cast].many} are blue?`,
      second: (cast: Cast) => `How many ${CAST[cast].many} are amber?`,
      total: (cast: Cast) => `How many ${CAST[cast].many} altogether?`,
    },
    answer: {
      first: (cast: Cast, count: number) => `${so(cast, count)} ${are(count)} blue.`,
      second: (cast: Cast, count: number) => `${so(cast, count)} ${are(count)} amber.`,
      total: altogether,
    },
  },
  /** Over the three pictures of a story. */
  times: ['First', 'Then', 'Now'],
  /** For someone who cannot see the picture. */
  picture: (cast: Cast, known: readonly Known[number][]) =>
    known
      .map(
        (count, at) =>
          `${['First part', 'Second part', 'Whole'][at]}: ${count === undefined ? 'hidden' : so(cast, count)}.`,
      )
      .join(' '),
};

declare global {
  interface Catalogues {
    stories: typeof english;
  }
}

export const words = catalogue('stories', english);
