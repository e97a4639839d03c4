import { listOf } from '@lib/language';
import { countOf } from '../grammar';

const words: Catalogues['makes'] = {
  list: {
    ask: '¿Qué números podemos formar?',
    how: 'Usa un dado, suma dos o suma los tres.',
    show: ['Ver un dado', 'Ver una pareja', 'Ver los tres'],
    groups: ['Un dado', 'Dos dados', 'Los tres'],
    showNumbers: 'Ver los números',
    numbers: (numbers) => listOf(numbers),
    count: (choices, different) =>
      `Con ${countOf(choices, 'opción', 'opciones')} formamos ${countOf(different, 'número', 'números distintos')}.`,
  },
  run: {
    ask: (need) => `Buscas el ${need}. ¿Hasta dónde llegas?`,
    tryFor: (number) => `Probar el ${number}`,
    andNext: '¿Y el siguiente?',
    nothingMakes: (number) => `No se puede formar el ${number}.`,
    reaches: (number) => `Llegas al ${number}`,
    reachesAndTurns: (top, number) => `Subes al ${top} y vuelves al ${number}`,
    miss: 'Fallo',
    answer: (ruling, makings, missed) =>
      `${ruling}${makings.length > 0 ? `: ${makings.join(', ')}` : ''}. No se puede formar el ${missed}.`,
  },
  showAll: 'Ver todo',
  throwAgain: 'Otra tirada',
  acceptsThrow: 'una tirada de tres dados del 1 al 6, como 236',
};

export default words;
