import { formatNumber, formatPercent } from '@lib/language';
import type { Kit } from '@lib/rules';
import { describeKit } from '@lib/text';
import { thePercent, throwCount, timeCount } from '../grammar';
import events from './events';

const totalsOf = (kit: Kit): string => `Totales de ${describeKit(kit)}`;
const thrown = (throws: number): string => (throws > 0 ? throwCount(throws) : 'Aún no hay tiradas');

const words: Catalogues['throws'] = {
  whichTotal: '¿Qué total sale más?',
  howOften: (event) => `¿Cuántas veces sale ${events.name(event)}?`,
  thrown,
  context: (kit, throws) => `${totalsOf(kit)}. ${thrown(throws)}`,
  total: (total) => `Total: ${total}`,
  guess: 'Adivina',
  throwOnce: 'Tirar una vez',
  throwTo: (throws) => `Hasta ${throwCount(throws)}`,
  showExpected: 'Ver lo esperado',
  followEvent: 'Seguir un suceso',
  showProbability: 'Ver la probabilidad',
  startAgain: 'Volver a empezar',
  event: 'Suceso',
  willComputerAgree: '¿Le saldrá lo mismo al simulador?',
  howOftenWill: (event) => `¿Cuántas veces saldrá ${events.name(event)}?`,
  cameUp: (event, hits, throws) =>
    `En ${throwCount(throws)}, salió ${timeCount(hits)} ${events.name(event)}: ${thePercent(formatPercent(hits / throws))}.`,
  whereWillItSettle: '¿Dónde se estabilizará?',
  probabilityIs: (ways, outcomes) =>
    `La probabilidad es ${formatNumber(ways)} de ${formatNumber(outcomes)}, o sea, ${formatPercent(ways / outcomes)}.`,
  chart: {
    totalsOf,
    settling: (event) => `Frecuencia relativa de ${events.name(event)}`,
    computer: 'Simulador',
    ourClass: 'Nuestra clase',
    total: 'Total',
    throwsSoFar: 'Tiradas hasta ahora',
    thrownBy: 'Quién tira',
    throws: 'Tiradas',
    frequency: 'Frecuencia',
    relativeFrequency: 'Frecuencia relativa',
    probability: 'Probabilidad',
  },
};

export default words;
