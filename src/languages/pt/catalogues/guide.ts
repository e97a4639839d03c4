import { rich } from '@lib/language';

const words: Catalogues['guide'] = {
  need: (number) => rich`Procura o ${number}`,
  ways: {
    caption: (from, to) => `Todos os lançamentos que formam os números de ${from} a ${to}`,
    range: (from, to) => `${from} a ${to}`,
    making: (need) => `Formar o ${need}`,
    count: (ways, outcomes) => rich`${ways} em ${outcomes}`,
    single: (throws) => `${throws} num dado`,
    total: (throws) => `${throws} pelo total`,
  },
  table: {
    caption:
      'A probabilidade de cada número e a sua espera, em lançamentos. São iguais com as duas regras.',
    need: 'N.º',
    ways: (outcomes) => `Casos em ${outcomes}`,
    chance: 'Prob.',
    mean: 'Espera média',
    median: 'Espera mediana',
  },
};

export default words;
