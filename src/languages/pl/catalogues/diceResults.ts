import { formatShort, listOf } from '@lib/language';
import { countOf, nThrows } from '../grammar';

const nWaits = (waits: number): string => countOf(waits, 'oczekiwanie', 'oczekiwania', 'oczekiwań');

const words: Catalogues['diceResults'] = {
  throwsInRows: (throws, rows) =>
    `${nThrows(throws)} w ${countOf(rows, 'wierszu', 'wierszach', 'wierszach')}`,
  waits: nWaits,
  noWaits: 'Nie ma jeszcze wyników. Ile potrwa najdłuższe oczekiwanie?',
  averages: (waits, mean, median) =>
    `${nWaits(waits)}: średnia to ${nThrows(mean)}, a mediana ${formatShort(median)}.`,
  waitsFor: (waits, need) => `${nWaits(waits)} na ${need}`,
  inBackup: (counts) => `Z doświadczeń z kostkami: ${listOf(counts)}.`,
};

export default words;
