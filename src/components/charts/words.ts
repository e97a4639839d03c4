import { catalogue, formatNumber, formatShort } from '@lib/language';

const COLUMNS = {
  frequency: 'Frequency',
  expected: 'Expected frequency',
  relative: 'Relative frequency',
};

const english = {
  chart: (title: string) => `Chart: ${title}`,
  notLoaded: 'The chart could not be loaded. Check your connection, then reload.',
  dataTable: 'Data table',
  data: (title: string) => `Data: ${title}`,
  columns: COLUMNS,
  /** Where two throwers are compared. */
  columnFor: (thrower: string, column: keyof typeof COLUMNS) =>
    `${thrower}: ${COLUMNS[column].toLowerCase()}`,
  probability: 'Probability',
  expected: 'Expected',
  exact: 'Exact',
  axes: { throws: 'Throws', total: 'Total', share: 'Share', count: 'How many' },
  marks: {
    median: (value: number) => `median ${formatShort(value)}`,
    mean: (value: number) => `mean ${formatShort(value)}`,
  },
  figures: {
    mean: 'Mean',
    median: 'Median',
    ninetieth: '90th percentile',
    shortest: 'Shortest',
    longest: 'Longest',
    about: (throws: number) => `about ${formatNumber(throws)}`,
  },
};

declare global {
  interface Catalogues {
    charts: typeof english;
  }
}

export const words = catalogue('charts', english);
