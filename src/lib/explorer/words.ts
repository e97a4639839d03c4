import { aNumber, capitalise, countOf, formFor } from '@lib/english';
import {
  catalogue,
  formatNumber,
  formatPercent,
  formatShort,
  listOf,
  rich,
  type Markup,
} from '@lib/language';

const counting = (throws: number, verb: string): string =>
  `${formatNumber(throws)} ${formFor(throws, `${verb}s`, verb)}`;
const needing = (need: number, down: boolean): string =>
  `${aNumber(need)}${down ? ', on the way down' : ''}`;

const english = {
  ask: {
    number: (need: number) => `Which throws make ${aNumber(need)}?`,
    total: (total: number) => `Which throws total ${total}?`,
    double: 'Which throws are doubles?',
    even: 'Which totals are even?',
    six: 'Which throws show a six?',
  },
  why: {
    total: (total: number) => `The total is ${total}.`,
    even: (total: number) => `The total is ${total}, which is even.`,
    odd: (total: number) => `The total is ${total}, which is odd.`,
    double: 'Two dice show the same.',
    noDouble: 'No two dice show the same.',
    noSix: 'No die shows a six.',
    oneSix: 'One die shows a six.',
    sixes: 'More than one six is still only one throw.',
  },
  chance: {
    count: (ways: number, throws: number) => `${formatNumber(ways)} of ${formatNumber(throws)}`,
    impossible: 'Impossible with these dice.',
    rate: (fraction: string, chance: number) => `${fraction}, or ${formatPercent(chance)} a throw.`,
    wait: (throws: number) =>
      `Mean wait: ${formatShort(throws, 2)} ${throws === 1 ? 'throw' : 'throws'}.`,
    /** Says which dice the figures are for. */
    game: (game: string) => `${capitalise(game)}.`,
  },
  /** Each counts the throws of one colour. */
  key: {
    onADie: (throws: number, need: number) =>
      `${counting(throws, 'show')} ${aNumber(need)} on a die`,
    doubleStep: (throws: number, next: number) =>
      `Of those, ${counting(throws, 'show')} ${aNumber(next)} too: a double step`,
    addUp: (throws: number, need: number) => `${counting(throws, 'add')} up to ${need}`,
    othersAddUp: (throws: number, need: number) =>
      `Another ${counting(throws, 'add')} up to ${need}`,
  },
  previous: 'Previous',
  next: 'Next',
  /** On the button that leads from the last throw to the next number. */
  nextUp: (value: number) => `Next: ${value}`,
  walked: {
    count: (done: number, all: number) =>
      done === all ? `All ${all} done: the whole chart!` : `Your chart: ${done} of ${all} done`,
    how: 'Every hit that you visit adds to its bar.',
    bar: (value: number, ways: number) => `${value} has ${countOf(ways, 'way')}`,
    label: (bars: readonly string[]) => (bars.length ? listOf(bars) : 'No bar is finished yet'),
  },
  find: {
    start: 'Find them yourself',
    stop: 'Show me',
    leave: 'Stop finding',
    check: 'Check',
    howMany: (throws: number) => `? of ${formatNumber(throws)}`,
    grid: 'Pick the throws that you think are hits',
    how: 'Tap every throw that you think is a hit. Then check.',
    pickedOne: (dice: string) => `${dice}: picked`,
    rightOne: (dice: string) => `${dice}: found`,
    wrongOne: (dice: string) => `${dice}: picked, but a miss`,
    picked: (throws: number) => `${formatNumber(throws)} picked. Check when you have them all.`,
    right: (throws: number) => `${formatNumber(throws)} right`,
    wrong: (throws: number) =>
      `${countOf(throws, 'crossed throw')} ${formFor(throws, 'is a miss: tap it', 'are misses: tap them')} off`,
    missing: (throws: number) => `${formatNumber(throws)} still to find`,
    done: (throws: number) =>
      ['Right: there are none!', 'You found the only one!'][throws] ??
      `You found all ${formatNumber(throws)}!`,
  },
  more: 'More options',
  hitNumber: (number: number, hits: number) => `Hit ${number} of ${hits}`,
  throwNumber: (number: number, throws: number) =>
    `Throw ${formatNumber(number)} of ${formatNumber(throws)}`,
  hitsSoFar: (hits: number) => `${countOf(hits, 'hit')} so far`,
  hitsOnly: 'Hits only',
  view: 'View',
  views: { grid: 'Grid', stacks: 'Stacks by total' },
  present: 'Present',
  goal: 'Numbers up to',
  referee: {
    playerNeeds: 'The player needs',
    whichWay: 'Which way',
    wayUp: 'On the way up',
    wayDown: 'On the way down',
    diceShow: 'The dice show',
    goal: 'The clock goes to',
    assumed: (need: number, down: boolean, rules: string) =>
      `Needing ${needing(need, down)}. ${rules}.`,
    crossOff: (numbers: readonly number[]) => `A hit: cross off ${listOf(numbers)}.`,
    wins: 'That wins the game.',
    nowNeed: (need: number, down: boolean) => `They now need ${needing(need, down)}.`,
    stillNeed: (need: number, down: boolean) => `They still need ${needing(need, down)}.`,
    ringed: (link: Markup) =>
      rich`The ringed square is this throw. ${link('Open it in the explorer')}.`,
  },
};

declare global {
  interface Catalogues {
    explorer: typeof english;
  }
}

export const explorerWords = catalogue('explorer', english);
