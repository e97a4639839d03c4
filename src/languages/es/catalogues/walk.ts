import { formatNumber } from '@lib/language';
import { countOf, throwCount } from '../grammar';

const words: Catalogues['walk'] = {
  allLikely: (throws) => `Hay ${throwCount(throws)}, todas igual de probables.`,
  howManyHits: '¿Cuántas serán aciertos?',
  soFar: (number, throws, hits) =>
    `Tirada ${formatNumber(number)} de ${formatNumber(throws)}. Llevamos ${countOf(hits, 'acierto')}.`,
  hitOrMiss: '¿Acierto o fallo?',
  firstThrow: 'Primera tirada',
  show: 'Ver',
  nextThrow: 'Siguiente tirada',
  showChance: 'Ver la probabilidad',
  theTotal: 'El total',
  theNumber: 'El número',
  total: (value) => `Total: ${value}`,
  need: (value) => `Busca el ${value}`,
  showAll: 'Ver todas',
  startAgain: 'Volver a empezar',
  lookFor: 'Qué buscar',
  askFirst: 'Preguntar antes de cada respuesta',
  stacks: 'Pilas por total',
};

export default words;
