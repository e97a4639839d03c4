import { countOf } from '../grammar';

const WITH = { '1-6': 'avec des dés ordinaires', '0-10': 'avec des dés de 0 à 10' };

const words: Catalogues['ways'] = {
  name: 'Toutes les façons',
  find: (total) => `Trouve toutes les façons de faire ${total}`,
  withDice: WITH,
  allFound: (ways, faces) =>
    `${ways > 1 ? `Les ${ways} façons` : 'La seule façon'} ${WITH[faces]} !`,
  left: (ways) => `Encore ${ways} à trouver`,
  another: (found) => `${countOf(found, 'trouvée')}. Y en a-t-il une autre ?`,
  howMany: 'Combien peut-on en trouver ?',
  already: 'On l’a déjà trouvée.',
  tooSmall: (sum) => `${sum}. Cherche un total plus grand.`,
  tooBig: (sum) => `${sum}. Cherche un total plus petit.`,
  nextTotal: 'Total suivant',
  showOne: 'En voir une',
  findOut: 'Découvrir',
  total: 'Total',
  make: (total) => `Faire ${total}`,
  hideLeft: 'Cacher combien il en reste',
  grid: (throws) => `Les ${throws} lancers`,
  found: (dice) => `${dice} : trouvé`,
  waysFound: 'Façons trouvées',
  saved: (total, faces) => `Façons de faire ${total} ${WITH[faces]}`,
};

export default words;
