import { formatShort, listOf } from '@lib/language';
import { count } from '../grammar';

const words: Catalogues['diceResults'] = {
  throwsInRows: (throws, rows) => `${count(throws, 'throw')} في ${count(rows, 'line', 'genitive')}`,
  waits: (waits) => count(waits, 'wait'),
  waitsFor: (waits, need) => `${count(waits, 'wait')} للعدد ${need}`,
  inBackup: (counts) => `من تجارب النرد: ${listOf(counts)}.`,
  noWaits: 'لا انتظارات بعد. كم سيبلغ أطولها؟',
  averages: (waits, mean, median) =>
    `من ${count(waits, 'wait', 'genitive')}: المتوسط ${count(mean, 'throw')}، والوسيط ${formatShort(median)}.`,
};

export default words;
