import { countOf } from '@lib/english';
import { eventWords } from '@lib/events';
import { catalogue, formatNumber, formatPercent } from '@lib/language';
import type { ThrowEvent } from '@lib/probability';
import type { Kit } from '@lib/rules';
import { describeKit } from '@lib/text';

const totalsOf = (kit: Kit): string => `Totals of ${describeKit(kit)}`;
const thrown = (throws: number): string =>
  throws > 0 ? `Thrown ${countOf(throws, 'time')}` : 'No throws yet';

const english = {
  whichTotal: 'Which total comes up most?',
  howOften: (event: ThrowEvent) => `How often is it ${eventWords.name(event)}?`,
  thrown,
  context: (kit: Kit, throws: number) => `${totalsOf(kit)}. ${thrown(throws)}`,
  total: (total: number) => `Total ${total}`,
  guess: 'Have a guess',
  throwOnce: 'Throw once',
  throwTo: (throws: number) => `Throw to ${formatNumber(throws)}`,
  showExpected: 'Show what to expect',
  followEvent: 'Follow one event',
  showProbability: 'Show the probability',
  startAgain: 'Start again',
  event: 'Event',
  willComputerAgree: 'Will the computer agree?',
  howOftenWill: (event: ThrowEvent) => `How often will ${eventWords.name(event)} come up?`,
  cameUp: (event: ThrowEvent, hits: number, throws: number) =>
    `${eventWords.title(event)} came up ${countOf(hits, 'time')} in ${formatNumber(throws)}, or ${formatPercent(hits / throws)}.`,
  whereWillItSettle: 'Where will it settle?',
  probabilityIs: (ways: number, outcomes: number) =>
    `The probability is ${formatNumber(ways)} in ${formatNumber(outcomes)}, or ${formatPercent(ways / outcomes)}.`,
  chart: {
    totalsOf,
    settling: (event: ThrowEvent) => `Relative frequency of ${eventWords.name(event)}`,
    computer: 'Computer',
    ourClass: 'Our class',
    total: 'Total',
    throwsSoFar: 'Throws so far',
    thrownBy: 'Thrown by',
    throws: 'Throws',
    frequency: 'Frequency',
    relativeFrequency: 'Relative frequency',
    probability: 'Probability',
  },
};

declare global {
  interface Catalogues {
    throws: typeof english;
  }
}

export const words = catalogue('throws', english);
