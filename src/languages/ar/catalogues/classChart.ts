const words: Catalogues['classChart'] = {
  ourTotals: 'مجاميعنا',
  ourWaits: (need) => `انتظارنا للعدد ${need}`,
  ourClass: 'صفّنا',
  noResults: 'لم تُدخَل أي نتائج بعد',
  reveal: 'اكشف المتوقَّع',
  enterResults: 'أدخل النتائج',
  enterFirst: 'أدخل النتائج الأولى',
  inEnglish: 'أداة المعلم هذه بالإنجليزية.',
  showChart: 'أظهر الرسم البياني',
};

export default words;
