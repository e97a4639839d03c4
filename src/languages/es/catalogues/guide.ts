import { rich } from '@lib/language';

const words: Catalogues['guide'] = {
  need: (number) => rich`Buscas el ${number}`,
  ways: {
    caption: (from, to) => `Todas las tiradas que forman cada número del ${from} al ${to}`,
    range: (from, to) => `Del ${from} al ${to}`,
    making: (need) => `Para formar el ${need}`,
    count: (ways, outcomes) => rich`${ways} de ${outcomes}`,
    single: (throws) => `${throws} por un dado`,
    total: (throws) => `${throws} por el total`,
  },
  table: {
    caption:
      'La probabilidad de cada número y su espera, en tiradas. Son iguales con las dos reglas.',
    need: 'N.º',
    ways: (outcomes) => `Formas de ${outcomes}`,
    chance: 'Prob.',
    mean: 'Espera media',
    median: 'Espera mediana',
  },
};

export default words;
