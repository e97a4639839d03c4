import { plural } from '@lib/language';
import { count } from '../grammar';

const WITH = { '1-6': 'بنردين عاديين', '0-10': 'بنردين من 0 إلى 10' };

const words: Catalogues['ways'] = {
  name: 'جِد كل الطرق',
  find: (total) => `جِدوا كل طرق تكوين ${total}`,
  withDice: WITH,
  allFound: (ways, faces) =>
    `${plural(ways, { one: 'الطريقة الوحيدة', two: 'الطريقتان كلتاهما', other: `وجدناها كلها: ${count(ways, 'way')}` })} ${WITH[faces]}!`,
  left: (ways) => `بقيت ${count(ways, 'way')}`,
  another: (found) => `وجدنا ${count(found, 'way', 'accusative')}. هل هناك أخرى؟`,
  howMany: 'كم طريقة سنجد؟',
  already: 'وجدنا هذه من قبل.',
  tooSmall: (sum) => `${sum}. ابحثوا عن مجموع أكبر.`,
  tooBig: (sum) => `${sum}. ابحثوا عن مجموع أصغر.`,
  nextTotal: 'المجموع التالي',
  showOne: 'أظهر طريقة',
  findOut: 'لنكتشف',
  total: 'المجموع',
  make: (total) => `كوّن ${total}`,
  hideLeft: 'أخفِ عدد الطرق الباقية',
  grid: (throws) => `الرميات الـ${throws}`,
  found: (dice) => `${dice}: وجدناها`,
  waysFound: 'الطرق التي وجدناها',
  saved: (total, faces) => `طرق تكوين ${total} ${WITH[faces]}`,
};

export default words;
