import { formatNumber, formatShort } from '@lib/language';

const COLUMNS = {
  frequency: 'Frequência',
  expected: 'Frequência esperada',
  relative: 'Frequência relativa',
};

const words: Catalogues['charts'] = {
  chart: (title) => `Gráfico: ${title}`,
  notLoaded: 'Não foi possível carregar o gráfico. Verifique a internet e recarregue a página.',
  dataTable: 'Tabela de valores',
  data: (title) => `Valores: ${title}`,
  columns: COLUMNS,
  columnFor: (thrower, column) => `${thrower}: ${COLUMNS[column].toLowerCase()}`,
  probability: 'Probabilidade',
  expected: 'Esperado',
  exact: 'Exato',
  axes: { throws: 'Lançamentos', total: 'Total', share: 'Proporção', count: 'Quantidade' },
  marks: {
    median: (value) => `mediana ${formatShort(value)}`,
    mean: (value) => `média ${formatShort(value)}`,
  },
  figures: {
    mean: 'Média',
    median: 'Mediana',
    ninetieth: 'Percentil 90',
    shortest: 'Mínimo',
    longest: 'Máximo',
    about: (throws) => `cerca de ${formatNumber(throws)}`,
  },
};

export default words;
