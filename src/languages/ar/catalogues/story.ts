const words: Catalogues['story'] = {
  name: 'قصص الأعداد',
  begin: 'احكِ قصة',
  menus: {
    unknown: {
      label: 'السؤال عن',
      names: { total: 'المجموع', second: 'الجزء الثاني', first: 'الجزء الأول', mixed: 'بالتناوب' },
    },
    cast: {
      label: 'الحيوانات',
      names: { mixed: 'بالتناوب', ducks: 'البط', rabbits: 'الأرانب', fish: 'السمك' },
    },
    story: {
      label: 'القصة',
      names: { change: 'في البداية، ثم، الآن', together: 'جزآن معًا', mixed: 'النوعان' },
    },
  },
  retell: 'احكِ القصة لزميلك.',
  whichIsWhich: 'هل نبحث عن جزء أم عن الكل؟',
  asSentence: 'ماذا يمثّل كل عدد؟',
  makes: (first, second) => `${first} و${second} يساوي ${first + second}.`,
  forward: {
    tell: 'تابع',
    ask: 'اطرح السؤال',
    parts: 'أظهر الجزأين',
    sentence: 'اكتب الجملة',
    answer: 'أظهر الجواب',
    next: 'القصة التالية',
  },
};

export default words;
