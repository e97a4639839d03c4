import { formatShort, listOf } from '@lib/language';
import { countOf, throwCount } from '../grammar';

const words: Catalogues['diceResults'] = {
  throwsInRows: (throws, rows) => `${throwCount(throws)} en ${countOf(rows, 'fila')}`,
  waits: (waits) => countOf(waits, 'espera'),
  waitsFor: (waits, need) => `${countOf(waits, 'espera')} del ${need}`,
  inBackup: (counts) => `De los experimentos con dados: ${listOf(counts)}.`,
  noWaits: 'Aún no hay esperas. ¿Cuánto durará la más larga?',
  averages: (waits, mean, median) =>
    `Con ${countOf(waits, 'espera')}, la media es de ${throwCount(mean)}, y la mediana, de ${formatShort(median)}.`,
};

export default words;
