import { rich } from '@lib/language';
import { count, ltr, quote } from '../grammar';

const words: Catalogues['search'] = {
  search: 'بحث',
  searchGuide: 'ابحث في الدليل',
  invitation: 'اسأل بكلماتك. جرّب «هل أرمي مرة أخرى؟» أو «ورقة عمل».',
  searching: 'جارٍ البحث…',
  results: (results) => `${count(results, 'result')}.`,
  noResults: (query, link) =>
    rich`لا نتائج عن ${quote(query)}. جرّب كلمات أخرى، أو انظر ${link('الأسئلة الشائعة')}.`,
  translated: {
    noResults: (query) => `لا نتائج عن ${quote(query)}. جرّب كلمات أخرى. الصفحات الإنجليزية أشمل.`,
    toEnglish: 'ابحث في الصفحات الإنجليزية',
    inEnglish: 'هذا بحث في الصفحات الإنجليزية، فاستخدم كلمات إنجليزية.',
    back: 'ابحث في الصفحات المترجمة',
  },
  indexFailed: (link) =>
    rich`تعذّر تحميل البحث. تحقّق من الاتصال وحاول مرة أخرى، أو انظر ${link('الأسئلة الشائعة')}.`,
  dialogFailed: 'تعذّر تحميل البحث. تحقّق من الاتصال وأعد تحميل الصفحة، أو استخدم القائمة.',
  tryAgain: 'حاول مرة أخرى',
  needsBuild: `لا يعمل البحث إلا بعد بناء الموقع. جرّبه بالأمر «${ltr('npm start')}».`,
  askReferee: (need, dice) => rich`اسأل الحَكَم: المطلوب ${need}، والرمية ${dice}`,
  aboutReferee: 'يبدأ بالقواعد الأساسية، ويمكنك تغييرها.',
  askPlanner: (players, minutes) =>
    `اسأل المخطِّط: ${count(players, 'player')}، ${count(minutes, 'minute')}`,
  aboutPlanner: 'يجد اللعبة التي تناسب وقتك.',
};

export default words;
