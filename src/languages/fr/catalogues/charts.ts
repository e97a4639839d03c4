import { formatNumber, formatShort } from '@lib/language';

const COLUMNS = { frequency: 'Effectif', expected: 'Effectif théorique', relative: 'Fréquence' };

const words: Catalogues['charts'] = {
  chart: (title) => `Graphique : ${title}`,
  notLoaded: 'Le graphique n’a pas pu se charger. Vérifiez la connexion, puis rechargez la page.',
  dataTable: 'Tableau des données',
  data: (title) => `Données : ${title}`,
  columns: COLUMNS,
  columnFor: (thrower, column) => `${thrower} : ${COLUMNS[column].toLowerCase()}`,
  probability: 'Probabilité',
  expected: 'Théorie',
  exact: 'Valeur exacte',
  axes: { throws: 'Lancers', total: 'Total', share: 'Part', count: 'Effectif' },
  marks: {
    median: (value) => `médiane ${formatShort(value)}`,
    mean: (value) => `moyenne ${formatShort(value)}`,
  },
  figures: {
    mean: 'Moyenne',
    median: 'Médiane',
    ninetieth: '90e centile',
    shortest: 'Minimum',
    longest: 'Maximum',
    about: (throws) => `environ ${formatNumber(throws)}`,
  },
};

export default words;
