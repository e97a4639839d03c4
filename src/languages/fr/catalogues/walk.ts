import { formatNumber } from '@lib/language';
import { countOf, throwCount } from '../grammar';

const words: Catalogues['walk'] = {
  allLikely: (throws) => `Il y a ${throwCount(throws)}, tous aussi probables.`,
  howManyHits: 'Combien seront réussis ?',
  soFar: (number, throws, hits) =>
    `Lancer ${formatNumber(number)} sur ${formatNumber(throws)}. ${countOf(hits, 'réussi')} jusqu’ici.`,
  hitOrMiss: 'Réussi ou raté ?',
  firstThrow: 'Premier lancer',
  show: 'Voir',
  nextThrow: 'Lancer suivant',
  showChance: 'Voir la probabilité',
  theTotal: 'Le total',
  theNumber: 'Le nombre',
  total: (value) => `Total ${value}`,
  need: (value) => `On cherche le ${value}`,
  showAll: 'Tout voir',
  startAgain: 'Recommencer',
  lookFor: 'Chercher',
  askFirst: 'Demander avant chaque réponse',
  stacks: 'Piles par total',
};

export default words;
