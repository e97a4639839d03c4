import { formatNumber, formatPercent } from '@lib/language';
import type { Kit } from '@lib/rules';
import { describeKit } from '@lib/text';
import { throwCount, timeCount } from '../grammar';
import events from './events';

const totalsOf = (kit: Kit): string => `Totais de ${describeKit(kit)}`;
const thrown = (throws: number): string =>
  throws > 0 ? throwCount(throws) : 'Ainda sem lançamentos';

const words: Catalogues['throws'] = {
  whichTotal: 'Que total sai mais?',
  howOften: (event) => `Quantas vezes sai ${events.name(event)}?`,
  thrown,
  context: (kit, throws) => `${totalsOf(kit)}. ${thrown(throws)}`,
  total: (total) => `Total ${total}`,
  guess: 'Dê um palpite',
  throwOnce: 'Lançar uma vez',
  throwTo: (throws) => `Lançar até ${formatNumber(throws)}`,
  showExpected: 'Mostrar o esperado',
  followEvent: 'Seguir um evento',
  showProbability: 'Ver a probabilidade',
  startAgain: 'Recomeçar',
  event: 'Evento',
  willComputerAgree: 'O computador vai concordar?',
  howOftenWill: (event) => `Quantas vezes vai sair ${events.name(event)}?`,
  cameUp: (event, hits, throws) =>
    `${events.title(event)} saiu ${timeCount(hits)} em ${formatNumber(throws)}, ou ${formatPercent(hits / throws)}.`,
  whereWillItSettle: 'Onde vai estabilizar?',
  probabilityIs: (ways, outcomes) =>
    `A probabilidade é ${formatNumber(ways)} em ${formatNumber(outcomes)}, ou ${formatPercent(ways / outcomes)}.`,
  chart: {
    totalsOf,
    settling: (event) => `Frequência relativa de ${events.name(event)}`,
    computer: 'Computador',
    ourClass: 'A nossa turma',
    total: 'Total',
    throwsSoFar: 'Lançamentos até agora',
    thrownBy: 'Quem lançou',
    throws: 'Lançamentos',
    frequency: 'Frequência',
    relativeFrequency: 'Frequência relativa',
    probability: 'Probabilidade',
  },
};

export default words;
