import { listOf } from '@lib/language';
import { countOf, nSums } from '../grammar';

const words: Catalogues['add'] = {
  name: 'Dodaj oczka',
  ready: 'Uwaga! Patrzcie na kostki',
  last: 'Nasze ostatnie działanie',
  kind: 'Działania',
  sections: { size: 'Według zakresu', strategy: 'Według sposobu', other: 'Inne' },
  kinds: {
    one: 'Jedna kostka',
    to5: 'Sumy do 5',
    to6: 'Sumy do 6',
    to10: 'Sumy do 10',
    to12: 'Sumy do 12',
    to20: 'Sumy do 20',
    doubles: 'Dublety',
    nearDoubles: 'Prawie dublety',
    ten: 'Pary do 10',
    pastTen: 'Ponad 10',
    missing: 'Brakująca liczba',
    three: 'Trzy kostki',
  },
  ourSums: 'Nasze działania',
  askMissing: 'Pytaj o brakującą liczbę',
  flash: 'Rzut oka: pokaż kostki na chwilę i zakryj',
  fitting: (dice, largest, stray) =>
    `rzuty ${countOf(dice, 'kostką', 'kostkami', 'kostkami')} od 0 do ${largest}, a nie ${stray}`,
  saved: {
    list: (sums, more) => listOf(more > 0 ? [...sums, `jeszcze ${more}`] : sums),
    missing: (topic) => `${topic} (brakujące liczby)`,
    asked: (sums) => nSums(sums),
  },
};

export default words;
