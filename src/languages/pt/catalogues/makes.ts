import { listOf } from '@lib/language';
import { countOf } from '../grammar';

const words: Catalogues['makes'] = {
  list: {
    ask: 'Que números podemos formar?',
    how: 'Use um dado, some dois ou some os três.',
    show: ['Mostrar um dado', 'Mostrar um par', 'Mostrar os três'],
    groups: ['Um dado', 'Dois dados', 'Os três'],
    showNumbers: 'Listar os números',
    numbers: (numbers) => listOf(numbers),
    count: (choices, different) =>
      `${countOf(choices, 'escolha forma', 'escolhas formam')} ${countOf(different, 'número', 'números diferentes')}.`,
  },
  run: {
    ask: (need) => `Procure o ${need}. Até onde chega?`,
    tryFor: (number) => `Tentar o ${number}`,
    andNext: 'E o próximo?',
    nothingMakes: (number) => `Nada forma o ${number}.`,
    reaches: (number) => `Chega ao ${number}`,
    reachesAndTurns: (top, number) => `Vai ao ${top} e volta ao ${number}`,
    miss: 'Falha',
    answer: (ruling, makings, missed) =>
      `${ruling}${makings.length > 0 ? `: ${makings.join(', ')}` : ''}. Nada forma o ${missed}.`,
  },
  showAll: 'Mostrar tudo',
  throwAgain: 'Outro lançamento',
  acceptsThrow: 'um lançamento de três dados de 1 a 6, como 236',
};

export default words;
