import { rich } from '@lib/language';
import { outOf } from '../grammar';

const words: Catalogues['guide'] = {
  need: (number) => rich`Szukasz ${number}`,
  ways: {
    caption: (from, to) => `Wszystkie rzuty, które dają liczby od ${from} do ${to}`,
    range: (from, to) => `Od ${from} do ${to}`,
    making: (need) => `Co daje ${need}`,
    count: (ways, outcomes) => rich`${ways} ${outOf(outcomes)}`,
    single: (throws) => `na kostce: ${throws}`,
    total: (throws) => `jako suma: ${throws}`,
  },
  table: {
    caption:
      'Szansa na każdą liczbę i oczekiwanie na nią, w rzutach. Przy obu zasadach są takie same.',
    need: 'Liczba',
    ways: (outcomes) => `Ile ${outOf(outcomes)}`,
    chance: 'Szansa',
    mean: 'Średnia rzutów',
    median: 'Mediana rzutów',
  },
};

export default words;
