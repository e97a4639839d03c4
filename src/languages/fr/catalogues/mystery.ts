import { formatNumber } from '@lib/language';
import { throwCount } from '../grammar';

const words: Catalogues['mystery'] = {
  theDie: 'Le dé mystère',
  fairOrLoaded: 'Équilibré ou truqué ?',
  throwToFindOut:
    'Ce dé est-il équilibré, ou une face sort-elle plus souvent ? Lance-le pour savoir.',
  isThatLuck: 'Est-ce le hasard ?',
  timeToVote: 'On vote à main levée. Qui dit équilibré ? Qui dit truqué ? En êtes-vous sûrs ?',
  isFair: 'Le dé est équilibré',
  isLoaded: (face, times) =>
    `Truqué : le ${face} est ${times === 2 ? 'deux' : 'trois'} fois plus probable`,
  votedRight: 'Vous avez vu juste.',
  votedWrong: { fair: 'Vous avez voté « équilibré ».', loaded: 'Vous avez voté « truqué ».' },
  classVote: 'Le vote de la classe',
  votes: { fair: 'Équilibré', loaded: 'Truqué' },
  throws: throwCount,
  throwTo: (throws) => `Aller à ${formatNumber(throws)}`,
  vote: 'Voter',
  showTruth: 'Voir la vérité',
  more: (throws) => `${formatNumber(throws)} de plus`,
  voteNow: 'Passer au vote',
  newDie: 'Nouveau dé',
  chart: { face: 'Face', thrown: 'Obtenu' },
};

export default words;
