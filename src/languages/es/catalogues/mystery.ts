import { formatNumber } from '@lib/language';
import { throwCount } from '../grammar';

const words: Catalogues['mystery'] = {
  theDie: 'El dado misterioso',
  fairOrLoaded: '¿Justo o cargado?',
  throwToFindOut: '¿Es justo este dado, o una cara es más probable? Tíralo y lo sabrás.',
  isThatLuck: '¿Será casualidad?',
  timeToVote: '¡A votar! ¿Quién dice que es justo? ¿Quién dice que está cargado? ¿Hay dudas?',
  isFair: 'El dado es justo',
  isLoaded: (face, times) =>
    `Cargado: el ${face} es el ${times === 2 ? 'doble' : 'triple'} de probable`,
  votedRight: 'El voto fue correcto.',
  votedWrong: { fair: 'El voto fue «justo».', loaded: 'El voto fue «cargado».' },
  classVote: 'El voto de la clase',
  votes: { fair: 'Justo', loaded: 'Cargado' },
  throws: throwCount,
  throwTo: (throws) => `Hasta ${throwCount(throws)}`,
  vote: 'Votar',
  showTruth: 'Ver la verdad',
  more: (throws) => `${formatNumber(throws)} más`,
  voteNow: 'Votar ya',
  newDie: 'Otro dado',
  chart: { face: 'Cara', thrown: 'Veces' },
};

export default words;
