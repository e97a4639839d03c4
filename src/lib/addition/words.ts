import { countOf } from '@lib/english';
import { catalogue, listOf } from '@lib/language';

const english = {
  families: {
    add1: 'Adding 1',
    add2: 'Adding 2',
    doubles5: 'Doubles to 5',
    partners: 'Partners to 10',
    add10: 'Adding 10',
    add0: 'Adding 0',
    near10: 'Near doubles within 10',
    rest10: 'The rest within 10',
    doubles20: 'Doubles and near doubles past 10',
    bridging: 'Bridging ten',
  },
  pictures: {
    pips: 'Pips',
    frames: 'Ten frames',
    rows: 'Matching rows',
    line: 'Number line',
    parts: 'Part-whole',
  },
  /** A picture's name: "Ten frames: 8 and a missing number, making 10". */
  picture: (picture: string, parts: readonly (number | undefined)[], total?: number) =>
    `${picture}: ${listOf(parts.map((part) => part ?? 'a missing number'))}${total === undefined ? '' : `, making ${total}`}`,
  /** The map of every sum. */
  map: {
    standings: {
      known: 'known',
      'getting there': 'getting there',
      shaky: 'shaky',
      'not met': 'not met',
    },
    /** "8 + 5: shaky for 3 pupils". */
    square: (sum: string, standing: string, pupils?: number) =>
      `${sum}: ${standing}${pupils === undefined ? '' : ` for ${countOf(pupils, 'pupil')}`}`,
    key: 'Key',
    shakyForMore: 'shaky (larger: more pupils)',
  },
  ask: {
    one: 'How many?',
    total: 'How many altogether?',
    missing: (total: number) => `How many more make ${total}?`,
  },
  answer: {
    one: (value: number) => `It is ${value}`,
    total: (total: number) => `${total} altogether`,
    missing: (more: number) => `${more} more`,
  },
  showAnswer: 'Show the answer',
  /** How to see a die's number at a glance, from 1 to 6. */
  patterns: [
    'One in the middle.',
    '1 and 1.',
    '3 in a line.',
    '2 and 2, one in each corner.',
    '4 corners, and 1 in the middle.',
    '3 and 3.',
  ] as readonly [string, string, string, string, string, string],
  addingNothing: (value: number) => `${value} and no more is still ${value}.`,
  countOnTo: (from: number, more: number) =>
    `From ${from}, count on ${more} to reach ${from + more}.`,
  countAll: 'Count them all, one by one.',
  // These two are headlines.
  make: (one: number, other: number) => `${one} and ${other} make ${one + other}`,
  doubleIs: (value: number) => `Double ${value} is ${2 * value}`,
  makeAndMore: (one: number, other: number, more: number) =>
    `${one} and ${other} make ${one + other}, and ${more} more.`,
  frames: {
    lookForTen: 'Look for ten',
    howManyFill: 'How many more fill the ten?',
    lookPastTen: 'Look past ten',
    howManyPast: 'And how many past the ten?',
    fillTheTen: (gap: number) => `It takes ${gap} to fill the ten.`,
    toTenAndOn: (gap: number, more: number) =>
      `${gap} to make 10, and ${more} more to make ${10 + more}.`,
    moveCounter: 'Move a counter',
    nowItIs: (one: number, other: number) => `Now it is ${one} and ${other}.`,
    fullAndMore: (more: number) => `A full frame of 10, and ${more} more.`,
    partners: (one: number, other: number) => `${one} and ${other} are partners to 10.`,
    fillRow: (one: number, other: number) => `${one} and ${other} fill a row of 5.`,
    andMore: (value: number, more: number) => `${value}, and ${more} more.`,
    rowAndMore: (more: number) => `A row of 5, and ${more} more.`,
    needs: (value: number, more: number) => `${value} needs ${more} more to make ${value + more}.`,
  },
  rows: {
    double: (value: number) => `Double ${value}.`,
    whichDouble: 'Which double can you see?',
    showDouble: 'Show the double',
    howManyOver: 'How many are left over?',
    doubleAndMore: (value: number, more: number) => `Double ${value}, and ${more} more.`,
    needs: (value: number, more: number) => `${value} needs ${more} more to match ${value + more}.`,
  },
  line: {
    whereStart: 'Where shall we start?',
    showStart: 'Show the start',
    startAt: (start: number) => `Start at ${start}`,
    whereLand: 'Where will we land?',
    howManyHops: (target: number) => `How many hops to ${target}?`,
    stay: (start: number) => `Start at ${start}, and stay there.`,
    oneMore: (start: number) => `1 more than ${start}.`,
    countOn: (start: number, more: number) => `Start at ${start}, and count on ${more}.`,
  },
  parts: {
    bothEmpty: 'Both parts are empty, so the whole is 0.',
    oneEmpty: (whole: number) => `One part is empty, so the whole is still ${whole}.`,
    oneEmptyHint: 'One part is empty.',
    whole: (one: number, other: number) =>
      `The parts are ${one} and ${other}. The whole is ${one + other}.`,
    otherPart: (known: number, other: number) =>
      `The whole is ${known + other}. One part is ${known}, so the other is ${other}.`,
  },
  threeDice: {
    whichTwo: 'Which two will you add first?',
    showPair: 'Show the pair',
    nowAdd: (third: number) => `Now add the ${third}.`,
    doubleAndMore: (value: number, more: number) =>
      `Double ${value} is ${2 * value}, and ${more} more.`,
  },
  /** What a link's list of sums must be. */
  acceptsFacts: (most: number) => `up to ${most} sums of two numbers from 0 to 10, such as 8.5,7.6`,
};

declare global {
  interface Catalogues {
    addition: typeof english;
  }
}

export const additionWords = catalogue('addition', english);
