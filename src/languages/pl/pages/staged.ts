const words: Pages['staged'] = {
  classroom: {
    title: 'Zabawy dla klasy',
    heading: 'Round the Clock w klasie',
    description:
      'Ucz dodawania z dwiema kostkami na projektorze lub tablicy: wyścig drużyn, działania z ramką dziesiątkową i osią liczbową, szukanie wszystkich sposobów.',
    name: 'Zabawy dla klasy',
  },
  lesson: {
    title: 'Zacznij lekcję',
    heading: 'Lekcja na projektorze',
    description:
      'Poprowadź całą lekcję matematyki na projektorze jednym przyciskiem, od tytułu po pytanie na koniec, z notatkami w drugim oknie.',
    name: 'Lekcja',
    withoutScripts: 'Każdy scenariusz można przeczytać i wydrukować bez niego.',
  },
};

export default words;
