import { listOf } from '@lib/language';

const words: Catalogues['sums'] = {
  lookAtDice: 'Spójrz na kostki',
  coverOne: 'Zakryj jedną',
  throwDice: 'Rzuć kostkami',
  nextThrow: 'Następny rzut',
  tip: 'Zielony przycisk, spacja lub pilot to krok dalej.',
  flashAgain: 'Pokaż jeszcze raz',
  countNext: 'Policz następne oczko',
  picture: 'Obrazek',
  bestPicture: 'Dobrany do działania',
  look: 'Oczka czy cyfry',
  looks: {
    dots: 'Oczka',
    larger: 'Większa liczba cyframi',
    numerals: 'Cyfry',
    cover: 'Większa liczba zakryta',
  },
  swap: 'Zamień składniki',
  mark: 'Wróćmy do tego',
  marked: 'Do powtórki',
  dice: 'Liczby',
  faces: { '1-6': 'Od 1 do 6', '0-10': 'Od 0 do 10' },
  settings: 'Ustawienia',
  seen: {
    values: (values) => listOf(values.map((value) => value ?? 'ukryta')),
    thrown: (values) => `Kostki: ${values}`,
    unthrown: 'Kostki przed rzutem',
    covered: (die) => `${die}, zakryta`,
    hidden: (die) => `${die}, ukryta`,
    shows: (die, face) => `${die} pokazuje ${face}`,
    countable: (die, face) => `${die} pokazuje ${face}. Policz oczko`,
  },
  choosing: {
    title: 'Wybierz kostki',
    tapKnown: 'Wskaż kostkę, którą zobaczy klasa.',
    tapKnownAndTotal: 'Wskaż kostkę, którą zobaczy klasa, a potem sumę.',
    replaces: 'Zastąpią kostki, które leżą na stole.',
    comesNext: 'To będzie następny rzut.',
    total: 'Suma',
  },
};

export default words;
