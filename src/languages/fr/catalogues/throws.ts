import { formatNumber, formatPercent } from '@lib/language';
import type { Kit } from '@lib/rules';
import { describeKit } from '@lib/text';
import { throwCount, timeCount } from '../grammar';
import events from './events';

const totalsOf = (kit: Kit): string => `Totaux avec ${describeKit(kit)}`;
const thrown = (throws: number): string =>
  throws > 0 ? throwCount(throws) : 'Pas encore de lancer';

const words: Catalogues['throws'] = {
  whichTotal: 'Quel total sort le plus ?',
  howOften: (event) => `${events.title(event)} : est-ce fréquent ?`,
  thrown,
  context: (kit, throws) => `${totalsOf(kit)}. ${thrown(throws)}`,
  total: (total) => `Total ${total}`,
  guess: 'Devine',
  throwOnce: 'Lancer une fois',
  throwTo: (throws) => `Aller à ${formatNumber(throws)}`,
  showExpected: 'Voir la théorie',
  followEvent: 'Suivre un événement',
  showProbability: 'Voir la probabilité',
  startAgain: 'Recommencer',
  event: 'Événement',
  willComputerAgree: 'L’ordinateur trouvera-t-il pareil ?',
  howOftenWill: (event) => `Combien de fois aura-t-on ${events.name(event)} ?`,
  cameUp: (event, hits, throws) =>
    `${events.title(event)} : ${timeCount(hits)} sur ${formatNumber(throws)}, soit ${formatPercent(hits / throws)}.`,
  whereWillItSettle: 'Où la fréquence va-t-elle se stabiliser ?',
  probabilityIs: (ways, outcomes) =>
    `La probabilité est de ${formatNumber(ways)} sur ${formatNumber(outcomes)}, soit ${formatPercent(ways / outcomes)}.`,
  chart: {
    totalsOf,
    settling: (event) => `Fréquence : ${events.name(event)}`,
    computer: 'Ordinateur',
    ourClass: 'Notre classe',
    total: 'Total',
    throwsSoFar: 'Lancers effectués',
    thrownBy: 'Qui a lancé',
    throws: 'Lancers',
    frequency: 'Effectif',
    relativeFrequency: 'Fréquence',
    probability: 'Probabilité',
  },
};

export default words;
