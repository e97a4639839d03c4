import { formatShort, listOf } from '@lib/language';
import { countOf, throwCount } from '../grammar';

const words: Catalogues['diceResults'] = {
  throwsInRows: (throws, rows) => `${throwCount(throws)} sur ${countOf(rows, 'ligne')}`,
  waits: (waits) => countOf(waits, 'attente'),
  waitsFor: (waits, need) => `${countOf(waits, 'attente')} du ${need}`,
  inBackup: (counts) => `Expériences avec les dés : ${listOf(counts)}.`,
  noWaits: 'Pas encore d’attente. Combien durera la plus longue ?',
  averages: (waits, mean, median) =>
    `Sur ${countOf(waits, 'attente')}, la moyenne est de ${throwCount(mean)}, et la médiane, de ${formatShort(median)}.`,
};

export default words;
