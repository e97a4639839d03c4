import { countOf } from '@lib/english';
import { catalogue, formatNumber } from '@lib/language';

const english = {
  allLikely: (throws: number) => `There are ${countOf(throws, 'throw')}, all equally likely.`,
  howManyHits: 'How many will be hits?',
  soFar: (number: number, throws: number, hits: number) =>
    `Throw ${formatNumber(number)} of ${formatNumber(throws)}. ${countOf(hits, 'hit')} so far.`,
  hitOrMiss: 'Hit or miss?',
  firstThrow: 'First throw',
  show: 'Show',
  nextThrow: 'Next throw',
  showChance: 'Show the chance',
  theTotal: 'The total',
  theNumber: 'The number',
  total: (value: number) => `Total ${value}`,
  need: (value: number) => `Need ${value}`,
  showAll: 'Show all',
  startAgain: 'Start again',
  lookFor: 'Look for',
  askFirst: 'Ask before each verdict',
  stacks: 'Stacks by total',
};

declare global {
  interface Catalogues {
    walk: typeof english;
  }
}

export const words = catalogue('walk', english);
