import { formatNumber } from '@lib/language';
import { count } from '../grammar';

const words: Catalogues['walk'] = {
  allLikely: (throws) => `هناك ${count(throws, 'throw')}، ولها كلها الاحتمال نفسه.`,
  howManyHits: 'كم رمية منها ستصيب؟',
  soFar: (number, throws, hits) =>
    `الرمية ${formatNumber(number)} من ${formatNumber(throws)}. الإصابات حتى الآن: ${formatNumber(hits)}.`,
  hitOrMiss: 'إصابة أم لا؟',
  firstThrow: 'الرمية الأولى',
  show: 'أظهر',
  nextThrow: 'الرمية التالية',
  showChance: 'أظهر الاحتمال',
  theTotal: 'المجموع',
  theNumber: 'العدد',
  total: (value) => `المجموع ${value}`,
  need: (value) => `المطلوب ${value}`,
  showAll: 'أظهر الكل',
  startAgain: 'ابدأ من جديد',
  lookFor: 'ابحث عن',
  askFirst: 'اسأل قبل كل حكم',
  stacks: 'أعمدة حسب المجموع',
};

export default words;
