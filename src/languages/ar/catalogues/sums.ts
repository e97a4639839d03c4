import { listOf } from '@lib/language';

const words: Catalogues['sums'] = {
  lookAtDice: 'انظروا إلى النرد',
  coverOne: 'غطِّ نردًا',
  throwDice: 'ارمِ النرد',
  nextThrow: 'الرمية التالية',
  tip: 'تقدّم خطوة بالزر الأخضر أو مفتاح المسافة أو جهاز التحكم.',
  flashAgain: 'لمحة أخرى',
  countNext: 'عُدّ النقطة التالية',
  picture: 'الصورة',
  bestPicture: 'الأنسب لكل مسألة',
  look: 'نقاط أم أرقام',
  looks: { dots: 'نقاط', larger: 'الأكبر بالأرقام', numerals: 'أرقام', cover: 'تغطية الأكبر' },
  swap: 'بدّل العددين',
  mark: 'نعود إليها لاحقًا',
  marked: 'مسألة سنعود إليها',
  dice: 'الأعداد',
  faces: { '1-6': 'من 1 إلى 6', '0-10': 'من 0 إلى 10' },
  settings: 'الإعدادات',
  seen: {
    values: (values) => listOf(values.map((value) => value ?? 'عدد مخفي')),
    thrown: (values) => `النرد: ${values}`,
    unthrown: 'نرد لم يُرمَ بعد',
    covered: (die) => `${die}، مغطّى`,
    hidden: (die) => `${die}، مخفي`,
    shows: (die, face) => `${die} عليه ${face}`,
    countable: (die, face) => `${die} عليه ${face}. عُدّ نقطة`,
  },
  choosing: {
    title: 'اختر النرد',
    tapKnown: 'المس النرد الذي سيراه الصف.',
    tapKnownAndTotal: 'المس النرد الذي سيراه الصف، ثم المجموع.',
    replaces: 'سيحلّ هذا محل النرد الذي على الطاولة.',
    comesNext: 'ستكون هذه هي الرمية التالية.',
    total: 'المجموع',
  },
};

export default words;
