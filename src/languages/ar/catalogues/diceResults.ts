import { formatShort, listOf } from '@lib/language';
import { count, countWaits } from '../grammar';

const words: Catalogues['diceResults'] = {
  throwsInRows: (throws, rows) => `${count(throws, 'throw')} في ${count(rows, 'line', 'genitive')}`,
  waits: (waits) => countWaits(waits),
  waitsFor: (waits, need) => `${countWaits(waits)} للعدد ${need}`,
  inBackup: (counts) => `من تجارب النرد: ${listOf(counts)}.`,
  noWaits: 'لا نتائج بعد. كم سيبلغ أطول انتظار؟',
  averages: (waits, mean, median) =>
    `من ${countWaits(waits, 'genitive')}: المتوسط ${count(mean, 'throw')}، والوسيط ${formatShort(median)}.`,
};

export default words;
