import { count, isolate, ltr, quote } from '../grammar';

const words: Catalogues['vote'] = {
  untitled: 'ارفعوا أيديكم',
  yes: 'نعم',
  no: 'لا',
  counted: (options) =>
    options.map(([label, hands]) => `${isolate(label)}: ${count(hands, 'vote')}.`).join(' '),
  handsFor: (label) => `أصوات ${quote(label)}`,
  oneMore: (label) => `${isolate(label)}: زِد صوتًا`,
  oneFewer: (label) => `${isolate(label)}: أنقص صوتًا`,
  then: 'سابقًا',
  now: 'الآن',
  count: 'عُدّ بجهاز التحكم',
  addHand: 'أضف صوتًا',
  moveOn: 'تابع',
  backMovesOn: (label) => `زر التقدّم يضيف صوتًا. زر الرجوع ينتقل إلى ${quote(label)}.`,
  backFinishes: 'زر التقدّم يضيف صوتًا. زر الرجوع ينهي العدّ.',
  takeOff: 'احذف صوتًا',
  finish: 'أنهِ العدّ',
  again: 'تصويت جديد',
  lastVote: 'عودة إلى التصويت السابق',
  givenWith: (setting) => `أن يأتي مع «${ltr(setting)}»`,
  oneOfSeveral: 'أن يكون واحدًا من خيارين على الأقل',
};

export default words;
