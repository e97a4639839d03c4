import { countOf } from '@lib/english';
import { catalogue, formatNumber, formatPercent, listOf } from '@lib/language';

/** How far luck explains what was seen. */
export type Luck = 'ordinary' | 'unusual' | 'suspicious';

/** How often luck alone would do it: so many times in 100, or a bound. */
export type Often = number | 'underOneIn1000' | 'oneIn100OrLess' | 'atLeast10In100';

const BOUNDS = {
  underOneIn1000: 'less than once in 1,000 times',
  oneIn100OrLess: 'about once in 100 times, or less',
  atLeast10In100: 'at least 10 times in 100',
};
const times = (often: Often): string =>
  typeof often === 'number' ? `about ${often} times in 100` : BOUNDS[often];

const cameUp = (commonest: readonly number[], most: number): string =>
  `${listOf(commonest)} came up most: ${countOf(most, 'time')}${commonest.length > 1 ? ' each' : ''}`;
const missed = (misses: number): string =>
  misses > 0 ? `missed ${countOf(misses, 'time')}` : 'started';

const english = {
  noThrows: 'No throws yet. Which total will come up most?',
  /** `commonest` are totals or faces, which each came up `most` times. */
  commonest: (throws: number, commonest: readonly number[], most: number) =>
    `In ${countOf(throws, 'throw')}, ${cameUp(commonest, most)}.`,
  ourCommonest: (throws: number, commonest: readonly number[], most: number) =>
    `In our ${countOf(throws, 'throw')}, ${cameUp(commonest, most)}.`,
  longest: (throws: number, runs: number, low: number, high: number) =>
    `The longest took ${countOf(throws, 'throw')}. Nine times in ten, the longest of ${formatNumber(runs)} takes ${formatNumber(low)} to ${formatNumber(high)}.`,
  luck: {
    tooFewThrows: 'There are too few throws to tell luck from anything else.',
    tooFewWaits: 'There are too few waits to tell luck from anything else. Keep throwing.',
    ordinary: 'The difference is ordinary luck.',
    unusual: 'This is unusual, but it happens.',
    suspicious: 'This is hard to put down to luck.',
    strays: (often: Often) => `Fair dice stray at least this far ${times(often)}.`,
    spread: (often: Often) => `Fair dice spread their waits like this ${times(often)}.`,
    mean: (often: Often) => `Fair dice give a mean at least this far out ${times(often)}.`,
    checkForSlip: 'If these were typed in, check for a slip.',
  },
  wins: {
    tooFew: 'That is too few games to tell.',
    level: 'That is as level as they could be.',
    judged: (luck: Luck, often: Often) =>
      `That ${{ ordinary: 'could be', unusual: 'may be more than', suspicious: 'is more than' }[luck]} luck: equal players differ this much ${times(often)}.`,
  },
  die: {
    tooFew: (throws: number) =>
      `With ${countOf(throws, 'throw')}, there was too little evidence either way.`,
    judged: (throws: number, luck: Luck, often: Often) =>
      `${formatNumber(throws)} throws gave ${{ ordinary: 'no real', unusual: 'some', suspicious: 'very strong' }[luck]} evidence of loading: a fair die is this uneven ${times(often)}.`,
    /** It is loaded, but did not look it. */
    hidden: 'More throws would have shown it.',
    /** It is fair, but did not look it. */
    fluke: 'This was one of those times.',
  },
  due: {
    noneWaiting: (misses: number) => `No run has ${missed(misses)} yet.`,
    nextThrow: (runs: number, misses: number, hits: number) =>
      `${countOf(runs, 'run')} ${missed(misses)}. The next throw hit in ${formatNumber(hits)} of them, or ${formatPercent(hits / runs)}.`,
    tooFew: 'That is too few to tell.',
    addRunsOrFewerMisses: 'Add more runs, or try fewer misses.',
    fewerMisses: 'Try fewer misses.',
    ask: 'What do you think: is it due?',
    notDue: 'That is a fresh throw’s chance, give or take ordinary luck. It is not due.',
    gap: 'That is an unusual gap, which luck makes now and then.',
    addRuns: 'Add more runs and watch it close.',
    otherMisses: 'Try another number of misses.',
  },
};

declare global {
  interface Catalogues {
    statistics: typeof english;
  }
}

export const words = catalogue('statistics', english);
