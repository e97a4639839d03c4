import { formatNumber, formatPercent } from '@lib/language';
import type { Kit } from '@lib/rules';
import { describeKit } from '@lib/text';
import { capitalise, eventName, nTimes } from '../grammar';

const totalsOf = (kit: Kit): string => `Sumy: ${describeKit(kit)}`;
const thrown = (throws: number): string =>
  throws > 0 ? `Rzucono ${nTimes(throws)}` : 'Jeszcze bez rzutów';

const words: Catalogues['throws'] = {
  whichTotal: 'Która suma wypada najczęściej?',
  howOften: (event) => `Jak często wypada ${eventName(event)}?`,
  thrown,
  context: (kit, throws) => `${totalsOf(kit)}. ${thrown(throws)}`,
  total: (total) => `Suma ${total}`,
  guess: 'Zgadnijcie',
  throwOnce: 'Rzuć raz',
  throwTo: (throws) => `Rzucaj do ${formatNumber(throws)}`,
  showExpected: 'Pokaż przewidywania',
  followEvent: 'Śledź jedno zdarzenie',
  showProbability: 'Prawdopodobieństwo',
  startAgain: 'Od nowa',
  event: 'Zdarzenie',
  willComputerAgree: 'Czy komputerowi wyjdzie to samo?',
  howOftenWill: (event) => `Jak często wypadnie ${eventName(event)}?`,
  cameUp: (event, hits, throws) =>
    `${capitalise(eventName(event))}: ${nTimes(hits)} na ${formatNumber(throws)}, czyli ${formatPercent(hits / throws)}.`,
  whereWillItSettle: 'Gdzie wynik się ustali?',
  probabilityIs: (ways, outcomes) =>
    `Prawdopodobieństwo to ${formatNumber(ways)} na ${formatNumber(outcomes)}, czyli ${formatPercent(ways / outcomes)}.`,
  chart: {
    totalsOf,
    settling: (event) => `Częstość względna: ${eventName(event)}`,
    computer: 'Komputer',
    ourClass: 'Nasza klasa',
    total: 'Suma',
    throwsSoFar: 'Rzuty do tej pory',
    thrownBy: 'Kto rzuca',
    throws: 'Rzuty',
    frequency: 'Liczebność',
    relativeFrequency: 'Częstość względna',
    probability: 'Prawdopodobieństwo',
  },
};

export default words;
