import { countOf } from '../grammar';

const words: Catalogues['vote'] = {
  untitled: 'Mãos no ar',
  yes: 'Sim',
  no: 'Não',
  counted: (options) =>
    options.map(([label, hands]) => `${label}: ${countOf(hands, 'voto')}.`).join(' '),
  handsFor: (label) => `Votos em ${label}`,
  oneMore: (label) => `${label}: mais um`,
  oneFewer: (label) => `${label}: menos um`,
  then: 'Antes',
  now: 'Agora',
  count: 'Contar com o comando',
  addHand: 'Mais um voto',
  moveOn: 'Seguir',
  backMovesOn: (label) => `Avançar soma um voto. Voltar passa para “${label}”.`,
  backFinishes: 'Avançar soma um voto. Voltar termina a contagem.',
  takeOff: 'Tirar um voto',
  finish: 'Terminar a contagem',
  again: 'Votar de novo',
  lastVote: 'Voltar à última votação',
  givenWith: (setting) => `usado com “${setting}”`,
  oneOfSeveral: 'uma de pelo menos duas opções',
};

export default words;
