import { formatShort, listOf } from '@lib/language';
import { countOf, throwCount } from '../grammar';

const words: Catalogues['diceResults'] = {
  throwsInRows: (throws, rows) => `${throwCount(throws)} em ${countOf(rows, 'linha')}`,
  waits: (waits) => countOf(waits, 'espera'),
  waitsFor: (waits, need) => `${countOf(waits, 'espera')} pelo ${need}`,
  inBackup: (counts) => `Das experiências com dados: ${listOf(counts)}.`,
  noWaits: 'Ainda não há esperas. Quanto vai durar a mais longa?',
  averages: (waits, mean, median) =>
    `Em ${countOf(waits, 'espera')}, a média é de ${throwCount(mean)} e a mediana é ${formatShort(median)}.`,
};

export default words;
