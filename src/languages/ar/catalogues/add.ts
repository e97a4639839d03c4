import { listOf } from '@lib/language';
import { count, ltr } from '../grammar';

const words: Catalogues['add'] = {
  name: 'اجمع النرد',
  ready: 'مستعدون؟ انظروا إلى النرد',
  last: 'آخر مسائلنا',
  kind: 'المسائل',
  sections: { size: 'حسب المجموع', strategy: 'حسب الطريقة', other: 'أخرى' },
  kinds: {
    one: 'نرد واحد',
    to5: 'الجمع حتى 5',
    to6: 'الجمع حتى 6',
    to10: 'الجمع حتى 10',
    to12: 'الجمع حتى 12',
    to20: 'الجمع حتى 20',
    doubles: 'الأضعاف',
    nearDoubles: 'أشباه الأضعاف',
    ten: 'تكوين العشرة',
    pastTen: 'تجاوز العشرة',
    missing: 'العدد المفقود',
    three: 'ثلاثة أحجار نرد',
  },
  ourSums: 'مسائلنا',
  askMissing: 'اسأل عن عدد مفقود',
  flash: 'لمحة: أظهر النرد لحظة ثم أخفِه',
  fitting: (dice, largest, stray) =>
    `رميات ${['بنرد واحد', 'بنردين', 'بثلاثة أحجار نرد'][dice - 1]} من 0 إلى ${largest}، وليس ${stray}`,
  saved: {
    list: (sums, more) =>
      listOf([...sums.map(ltr), ...(more > 0 ? [`${count(more, 'sum')} غيرها`] : [])]),
    missing: (topic) => `${topic} (أعداد مفقودة)`,
    asked: (sums) => count(sums, 'sum'),
  },
};

export default words;
