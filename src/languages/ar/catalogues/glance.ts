import { listOf } from '@lib/language';
import { count } from '../grammar';

const words: Catalogues['glance'] = {
  name: 'نظرات سريعة',
  begin: 'ابدأ',
  menus: {
    show: { label: 'العرض', names: { dots: 'نقاط متفرقة', frames: 'إطارات العشرة' } },
    most: { label: 'العدد', names: { to5: 'حتى 5', to10: 'حتى 10' } },
  },
  watch: 'انظروا إلى البطاقة',
  howMany: 'كم نقطة رأيتم؟',
  noCounting: 'أظهروا العدد بأصابعكم.',
  howSeen: 'كيف عرفتم؟',
  lookForParts: 'ابحثوا فيها عن مجموعات أصغر.',
  count: (dots) => `العدد ${dots}`,
  makes: (first, second) => `${first} و${second} يساوي ${first + second}.`,
  allAtOnce: 'نعرفه من نظرة واحدة.',
  covered: 'بطاقة مقلوبة',
  picture: (inFrame, groups) =>
    `${inFrame ? 'إطار عشرة فيه' : 'بطاقة فيها'} ${listOf(groups.map((dots) => count(dots, 'dot')))}`,
  forward: {
    flash: 'نظرة سريعة',
    again: 'نظرة أخرى',
    answer: 'أظهر الجواب',
    next: 'البطاقة التالية',
  },
};

export default words;
