import { listOf } from '@lib/language';
import { countOf } from '../grammar';

const words: Catalogues['add'] = {
  name: 'Somar os dados',
  ready: 'Prontos? Olhos nos dados',
  last: 'Última soma',
  kind: 'Somas',
  sections: { size: 'Por tamanho', strategy: 'Por estratégia', other: 'Outras' },
  kinds: {
    one: 'Um dado',
    to5: 'Totais até 5',
    to6: 'Totais até 6',
    to10: 'Totais até 10',
    to12: 'Totais até 12',
    to20: 'Totais até 20',
    doubles: 'Dobros',
    nearDoubles: 'Quase dobros',
    ten: 'Formar 10',
    pastTen: 'Acima de 10',
    missing: 'Número que falta',
    three: 'Três dados',
  },
  ourSums: 'As nossas somas',
  askMissing: 'Perguntar o número que falta',
  flash: 'Relâmpago: mostrar os dados só por um instante',
  fitting: (dice, largest, stray) =>
    `uma lista de lançamentos de ${countOf(dice, 'dado')} de 0 a ${largest}, e não ${stray}`,
  saved: {
    list: (sums, more) => listOf(more > 0 ? [...sums, `mais ${more}`] : sums),
    missing: (topic) => `${topic} (números que faltam)`,
    asked: (sums) => countOf(sums, 'soma'),
  },
};

export default words;
