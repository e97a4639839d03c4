const words: Catalogues['families'] = {
  name: 'Rodziny działań',
  menus: {
    total: {
      label: 'Zapisuj sumę',
      names: { mixed: 'Czasem na początku', last: 'Zawsze na końcu', first: 'Zawsze na początku' },
    },
  },
  askWhole: 'Ile wynosi całość?',
  parts: (first, second) => `Części to ${first} i ${second}.`,
  whole: (whole) => `Całość to ${whole}`,
  sayOne: 'Jakie dodawanie tu pasuje?',
  sayOneTurned: 'Ułożysz dodawanie, które zaczyna się od całości?',
  adds: (one, other) => `${one} dodać ${other} równa się ${one + other}`,
  addsTurned: (one, other) => `${one + other} równa się ${one} dodać ${other}`,
  swap: 'Teraz zamień części miejscami.',
  sameSwapped: 'To dublet, więc zamiana części nic nie zmienia.',
  sameWhole: 'Całość jest wciąż taka sama.',
  askLeft: (whole, gone) => `Ile to ${whole} odjąć ${gone}?`,
  whichPart: 'Zabierz jedną część. Która zostaje?',
  leaves: (whole, gone) => `${whole} odjąć ${gone} równa się ${whole - gone}`,
  otherPart: 'Zostaje druga część.',
  family: 'Jeden obrazek daje cztery działania.',
  familyOfDouble: 'Dublet daje tylko dwa działania.',
  forward: {
    whole: 'Pokaż całość',
    write: 'Zapisz',
    takeAway: 'Zabierz część',
    answer: 'Pokaż wynik',
  },
};

export default words;
