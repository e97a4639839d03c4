import { listOf } from '@lib/language';
import { commas, count, isolate, ltr, quote } from '../grammar';

const words: Catalogues['lesson'] = {
  begin: 'ابدأ',
  next: 'التالي',
  nextStep: 'الخطوة التالية',
  finish: 'إنهاء',
  backToLesson: 'عودة إلى الدرس',
  place: (step, steps) => `الخطوة ${step} من ${steps}`,
  end: 'نهاية الدرس',
  tools: {
    oneMore: 'مسألة أخرى',
    moveOn: 'تجاوز هذه الشاشة',
    skip: 'تخطَّ هذه الخطوة',
    goTo: 'انتقل إلى خطوة',
    step: (number, title) => `${number}. ${isolate(title)}`,
    tablets: 'أرسل إلى الأجهزة اللوحية',
    again: 'ابدأ الدرس من جديد',
    resume: (step) => `تابع من الخطوة ${step}`,
    notes: 'الملاحظات',
    plan: 'غادر الدرس',
  },
  nextLesson: (title) => `الدرس التالي: ${isolate(title)}`,
  marked: (sums, more) =>
    `سنعود إلى ${listOf([...sums.map(ltr), ...(more > 0 ? [`${count(more, 'sum', 'genitive')} غيرها`] : [])])}`,
  howTo:
    'زر التقدّم يتابع الدرس. زر التعتيم في جهاز التحكم، أو المفتاح B، يعرض خيارات مثل تخطّي خطوة.',
  resumed: 'هنا توقفت في المرة السابقة.',
  blocked:
    'منع المتصفح نافذة الملاحظات. اسمح بالنوافذ المنبثقة لهذا الموقع (انظر إلى طرف شريط العنوان)، ثم اضغط «الملاحظات» مرة أخرى. أو اقرأ الخطة على ورق أو هاتف.',
  opening: 'جارٍ فتح الدرس…',
  choose: 'اختر درسًا',
  about: ([youngest, oldest], minutes, week, day) =>
    commas([
      day && `الأسبوع ${week}، اليوم ${day}`,
      `الأعمار من ${youngest} إلى ${oldest}`,
      count(minutes, 'minute'),
    ]),
  teach: 'عودة إلى صفحة «علّم»',
  unknown: (name) => `لا يوجد درس باسم ${quote(name)}.`,
  failed: 'تعذّر تحميل الدرس. تحقّق من الاتصال، ثم أعد تحميل الصفحة.',
};

export default words;
