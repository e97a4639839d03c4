import { formatNumber } from '@lib/language';
import { throwCount } from '../grammar';

const words: Catalogues['mystery'] = {
  theDie: 'O dado misterioso',
  fairOrLoaded: 'Equilibrado ou viciado?',
  throwToFindOut: 'Este dado é equilibrado, ou há uma face mais provável? Lance para descobrir.',
  isThatLuck: 'Será do acaso?',
  timeToVote: 'Hora de votar. Quem acha que é equilibrado? E viciado? Têm certeza?',
  isFair: 'O dado é equilibrado',
  isLoaded: (face, times) =>
    `Viciado: o ${face} é ${times === 2 ? 'duas' : 'três'} vezes mais provável`,
  votedRight: 'O voto estava certo.',
  votedWrong: { fair: 'A turma votou “equilibrado”.', loaded: 'A turma votou “viciado”.' },
  classVote: 'O voto da turma',
  votes: { fair: 'Equilibrado', loaded: 'Viciado' },
  throws: throwCount,
  throwTo: (throws) => `Lançar até ${formatNumber(throws)}`,
  vote: 'Votar',
  showTruth: 'Ver a verdade',
  more: (throws) => `Mais ${formatNumber(throws)}`,
  voteNow: 'Votar já',
  newDie: 'Novo dado',
  chart: { face: 'Face', thrown: 'Vezes que saiu' },
};

export default words;
