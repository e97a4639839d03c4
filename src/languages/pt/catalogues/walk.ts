import { formatNumber } from '@lib/language';
import { countOf, throwCount } from '../grammar';

const words: Catalogues['walk'] = {
  allLikely: (throws) => `Há ${throwCount(throws)}, todos igualmente prováveis.`,
  howManyHits: 'Quantos serão acertos?',
  soFar: (number, throws, hits) =>
    `Lançamento ${formatNumber(number)} de ${formatNumber(throws)}. Até aqui, ${countOf(hits, 'acerto')}.`,
  hitOrMiss: 'Acerto ou falha?',
  firstThrow: 'Ver o primeiro',
  show: 'Mostrar',
  nextThrow: 'Ver o próximo',
  showChance: 'Ver a probabilidade',
  theTotal: 'O total',
  theNumber: 'O número',
  total: (value) => `Total ${value}`,
  need: (value) => `Procurar o ${value}`,
  showAll: 'Mostrar tudo',
  startAgain: 'Recomeçar',
  lookFor: 'Procurar',
  askFirst: 'Perguntar antes de cada resposta',
  stacks: 'Pilhas por total',
};

export default words;
