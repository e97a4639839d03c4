const words: Catalogues['families'] = {
  name: 'عائلات الحقائق',
  menus: {
    total: {
      label: 'مكان المجموع',
      names: { mixed: 'في البداية أحيانًا', last: 'في النهاية دائمًا', first: 'في البداية دائمًا' },
    },
  },
  askWhole: 'ما الكل؟',
  parts: (first, second) => `الجزآن هما ${first} و${second}.`,
  whole: (whole) => `الكل هو ${whole}`,
  sayOne: 'من يقول جملة جمع؟',
  sayOneTurned: 'من يقول جملة جمع تبدأ بالكل؟',
  adds: (one, other) => `${one} زائد ${other} يساوي ${one + other}`,
  addsTurned: (one, other) => `${one + other} يساوي ${one} زائد ${other}`,
  swap: 'الآن نبدّل الجزأين.',
  sameSwapped: 'هذا ضِعف، فتبديل الجزأين لا يغيّر شيئًا.',
  sameWhole: 'الكل لم يتغيّر.',
  askLeft: (whole, gone) => `كم يساوي ${whole} ناقص ${gone}؟`,
  whichPart: 'نطرح جزءًا. أي جزء يبقى؟',
  leaves: (whole, gone) => `${whole} ناقص ${gone} يساوي ${whole - gone}`,
  otherPart: 'يبقى الجزء الآخر.',
  family: 'صورة واحدة تعطي أربع جمل.',
  familyOfDouble: 'الضِّعف يعطي جملتين فقط.',
  forward: {
    whole: 'أظهر الكل',
    write: 'اكتب الجملة',
    takeAway: 'اطرح جزءًا',
    answer: 'أظهر الجواب',
  },
};

export default words;
