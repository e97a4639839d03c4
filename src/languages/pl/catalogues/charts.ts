import { formatNumber, formatShort } from '@lib/language';

const COLUMNS = {
  frequency: 'Liczebność',
  expected: 'Liczebność przewidywana',
  relative: 'Częstość względna',
};

const words: Catalogues['charts'] = {
  chart: (title) => `Wykres: ${title}`,
  notLoaded: 'Nie udało się wczytać wykresu. Sprawdź połączenie i odśwież stronę.',
  dataTable: 'Tabela danych',
  data: (title) => `Dane: ${title}`,
  columns: COLUMNS,
  columnFor: (thrower, column) => `${thrower}: ${COLUMNS[column].toLowerCase()}`,
  probability: 'Prawdopodobieństwo',
  expected: 'Przewidywania',
  exact: 'Dokładnie',
  axes: { throws: 'Rzuty', total: 'Suma', share: 'Odsetek', count: 'Ile' },
  marks: {
    median: (value) => `mediana ${formatShort(value)}`,
    mean: (value) => `średnia ${formatShort(value)}`,
  },
  figures: {
    mean: 'Średnia',
    median: 'Mediana',
    ninetieth: '90. percentyl',
    shortest: 'Najkrócej',
    longest: 'Najdłużej',
    about: (throws) => `około ${formatNumber(throws)}`,
  },
};

export default words;
