import { aNumber } from '@lib/english';
import { catalogue } from '@lib/language';

const english = {
  ourTotals: 'Our totals',
  ourWaits: (need: number) => `Our waits for ${aNumber(need)}`,
  ourClass: 'Our class',
  noResults: 'No results have been entered yet',
  reveal: 'Reveal what to expect',
  enterResults: 'Enter results',
  enterFirst: 'Enter the first results',
  /** Shown only on a translated page. */
  inEnglish: 'This tool for the teacher is in English.',
  showChart: 'Show the chart',
};

declare global {
  interface Catalogues {
    classChart: typeof english;
  }
}

export const words = catalogue('classChart', english);
