import { formatNumber, formatShort } from '@lib/language';

const COLUMNS = {
  frequency: 'Frecuencia',
  expected: 'Frecuencia esperada',
  relative: 'Frecuencia relativa',
};

const words: Catalogues['charts'] = {
  chart: (title) => `Gráfico: ${title}`,
  notLoaded: 'No se pudo cargar el gráfico. Revisa tu conexión y recarga la página.',
  dataTable: 'Tabla de datos',
  data: (title) => `Datos: ${title}`,
  columns: COLUMNS,
  columnFor: (thrower, column) => `${thrower}: ${COLUMNS[column].toLowerCase()}`,
  probability: 'Probabilidad',
  expected: 'Esperado',
  exact: 'Exacto',
  axes: { throws: 'Tiradas', total: 'Total', share: 'Porcentaje', count: 'Cantidad' },
  marks: {
    median: (value) => `mediana ${formatShort(value)}`,
    mean: (value) => `media ${formatShort(value)}`,
  },
  figures: {
    mean: 'Media',
    median: 'Mediana',
    ninetieth: 'Percentil 90',
    shortest: 'Mínimo',
    longest: 'Máximo',
    about: (throws) => `unas ${formatNumber(throws)}`,
  },
};

export default words;
