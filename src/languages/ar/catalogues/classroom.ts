const words: Catalogues['classroom'] = {
  activity: 'النشاط',
  guests: { glance: 'نظرات سريعة', story: 'قصص الأعداد', families: 'عائلات الحقائق' },
  lastRace: 'السباق الأخير',
  continue: 'تابع',
  continueSave: (save) => `تابع: ${save}`,
  earlier: 'دروس سابقة',
  leftOff: 'حيث توقفنا',
  unfinished: 'سباقات لم تكتمل',
  byClicker: 'بجهاز التحكم، اضغط زر الرجوع لتختار.',
  readAloud: 'القراءة بصوت عالٍ',
  noVoice: 'ليس في هذا الجهاز صوت عربي مثبّت.',
  lessons: 'الدروس',
};

export default words;
