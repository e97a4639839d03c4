import { listOf } from '@lib/language';
import { countOf } from '../grammar';

const words: Catalogues['glance'] = {
  name: 'Coups d’œil',
  begin: 'Commencer',
  menus: {
    show: { label: 'Montrer', names: { dots: 'Points en désordre', frames: 'Boîtes de 10' } },
    most: { label: 'Combien', names: { to5: 'Jusqu’à 5', to10: 'Jusqu’à 10' } },
  },
  watch: 'Regarde bien la carte',
  howMany: 'Combien en as-tu vu ?',
  noCounting: 'Montre-le avec tes doigts.',
  howSeen: 'Comment as-tu fait ?',
  lookForParts: 'Cherche des petits groupes.',
  count: (dots) => `Il y en a ${dots}`,
  makes: (first, second) => `${first} et ${second}, ça fait ${first + second}.`,
  allAtOnce: 'On voit tout d’un seul coup.',
  covered: 'Une carte, face cachée',
  picture: (inFrame, groups) =>
    `${inFrame ? 'Une boîte de 10' : 'Une carte'} avec ${listOf(groups.map((dots) => countOf(dots, 'point')))}`,
  forward: {
    flash: 'Coup d’œil',
    again: 'Revoir',
    answer: 'Voir la réponse',
    next: 'Carte suivante',
  },
};

export default words;
