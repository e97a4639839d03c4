const words: Catalogues['story'] = {
  name: 'Zadania z treścią',
  begin: 'Opowiedz zadanie',
  menus: {
    unknown: {
      label: 'Niewiadoma',
      names: {
        total: 'Suma',
        second: 'Druga część',
        first: 'Pierwsza część',
        mixed: 'Wszystko po kolei',
      },
    },
    cast: {
      label: 'Temat',
      names: { mixed: 'Wszystkie po kolei', ducks: 'Kaczki', rabbits: 'Króliki', fish: 'Rybki' },
    },
    story: {
      label: 'Zadanie',
      names: {
        change: 'Najpierw, potem, teraz',
        together: 'Dwie części razem',
        mixed: 'Oba rodzaje',
      },
    },
  },
  retell: 'Opowiedzcie sobie to zadanie w parach.',
  whichIsWhich: 'Szukamy części czy całości?',
  asSentence: 'Co oznacza każda liczba?',
  makes: (first, second) => `${first} i ${second} to ${first + second}.`,
  forward: {
    tell: 'Dalej',
    ask: 'Zadaj pytanie',
    parts: 'Pokaż części',
    sentence: 'Zapisz',
    answer: 'Pokaż wynik',
    next: 'Następne zadanie',
  },
};

export default words;
