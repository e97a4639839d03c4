import { listOf } from '@lib/language';
import { countOf } from '../grammar';

const words: Catalogues['makes'] = {
  list: {
    ask: 'Jakie liczby ułożymy?',
    how: 'Weź jedną kostkę, dodaj dwie albo wszystkie trzy.',
    show: ['Pokaż kostkę', 'Pokaż parę', 'Pokaż trzy'],
    groups: ['Jedna kostka', 'Dwie kostki', 'Trzy kostki'],
    showNumbers: 'Wypisz liczby',
    numbers: (numbers) => listOf(numbers),
    count: (choices, different) =>
      `${countOf(choices, 'możliwość daje', 'możliwości dają', 'możliwości daje')} ${countOf(different, 'liczbę', 'różne liczby', 'różnych liczb')}.`,
  },
  run: {
    ask: (need) => `Szukasz liczby ${need}. Dokąd dojdziesz?`,
    tryFor: (number) => `Sprawdź ${number}`,
    andNext: 'A następna?',
    nothingMakes: (number) => `Liczby ${number} nie da się ułożyć.`,
    reaches: (number) => `Dochodzisz do ${number}`,
    reachesAndTurns: (top, number) => `Do ${top} i z powrotem do ${number}`,
    miss: 'Pudło',
    answer: (ruling, makings, missed) =>
      `${ruling}${makings.length > 0 ? `: ${makings.join(', ')}` : ''}. Liczby ${missed} nie da się ułożyć.`,
  },
  showAll: 'Pokaż wszystko',
  throwAgain: 'Inny rzut',
  acceptsThrow: 'jeden rzut trzema kostkami od 1 do 6, na przykład 236',
};

export default words;
