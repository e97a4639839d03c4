import { rich } from '@lib/language';

const words: Catalogues['guide'] = {
  need: (number) => rich`Pour le ${number}`,
  ways: {
    caption: (from, to) => `Tous les lancers qui font les nombres de ${from} à ${to}`,
    range: (from, to) => `De ${from} à ${to}`,
    making: (need) => `Faire ${need}`,
    count: (ways, outcomes) => rich`${ways} sur ${outcomes}`,
    single: (throws) => `${throws} sur un dé`,
    total: (throws) => `${throws} par le total`,
  },
  table: {
    caption:
      'La probabilité de chaque nombre et son attente, en lancers. Elles sont les mêmes avec les deux règles.',
    need: 'N°',
    ways: (outcomes) => `Façons sur ${outcomes}`,
    chance: 'Proba.',
    mean: 'Attente moyenne',
    median: 'Attente médiane',
  },
};

export default words;
