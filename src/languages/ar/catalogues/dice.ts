import { formatNumber, listOf } from '@lib/language';
import { commas, isolate } from '../grammar';

const words: Catalogues['dice'] = {
  clock: {
    label: (name, { need, down, hour }) =>
      commas([
        `${isolate(name)}: ${need ? `المطلوب ${need}` : 'اكتملت الساعة'}`,
        down && 'في طريق العودة',
        hour && `عند الساعة ${hour}`,
      ]),
    needs: 'المطلوب',
    made: 'اكتمل',
    backTo: 'عودة إلى',
    oClock: (hour) => `الساعة ${hour}`,
    up: 'ذهاب',
    down: 'عودة',
  },
  grid: {
    forEvent: (throws, event) => `الرميات الـ${formatNumber(throws)}، بحثًا عن ${event}`,
    forNeed: (throws, need) => `الرميات الـ${formatNumber(throws)}، حين يكون المطلوب ${need}`,
    hit: (dice) => `${listOf(dice)}: إصابة`,
    miss: (dice) => `${listOf(dice)}: لا إصابة`,
    byDie: 'نرد',
    byBoth: 'اثنان',
    onShow: 'الشبكة المعروضة',
    showFor: (face) => `شبكة النرد الوردي ${face}`,
  },
};

export default words;
