import { listOf } from '@lib/language';
import { countOf } from '../grammar';

const words: Catalogues['add'] = {
  name: 'Additionne les dés',
  ready: 'Prêts ? Regardez les dés',
  last: 'Notre dernière addition',
  kind: 'Additions',
  sections: { size: 'Par taille', strategy: 'Par stratégie', other: 'Autres' },
  kinds: {
    one: 'Un seul dé',
    to5: 'Totaux jusqu’à 5',
    to6: 'Totaux jusqu’à 6',
    to10: 'Totaux jusqu’à 10',
    to12: 'Totaux jusqu’à 12',
    to20: 'Totaux jusqu’à 20',
    doubles: 'Doubles',
    nearDoubles: 'Presque-doubles',
    ten: 'Faire 10',
    pastTen: 'Au-delà de 10',
    missing: 'Nombre manquant',
    three: 'Trois dés',
  },
  ourSums: 'Nos additions',
  askMissing: 'Demander le nombre manquant',
  flash: 'Éclair : montrer les dés un instant, puis les cacher',
  fitting: (dice, largest, stray) =>
    `des lancers de ${countOf(dice, 'dé')} de 0 à ${largest}, et non ${stray}`,
  saved: {
    list: (sums, more) => listOf(more > 0 ? [...sums, countOf(more, 'autre')] : sums),
    missing: (topic) => `${topic} (nombres manquants)`,
    asked: (sums) => countOf(sums, 'addition'),
  },
};

export default words;
