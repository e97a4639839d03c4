import { nThrows, nWays } from '../grammar';

const WITH = { '1-6': 'na zwykłych kostkach', '0-10': 'na kostkach od 0 do 10' };

const words: Catalogues['ways'] = {
  name: 'Wszystkie sposoby',
  find: (total) => `Znajdź każdy sposób na ${total}`,
  withDice: WITH,
  allFound: (ways, faces) =>
    `${ways > 1 ? `Komplet: ${nWays(ways)}` : 'Jedyny sposób'} ${WITH[faces]}!`,
  left: (ways) => `Do znalezienia: ${ways}`,
  another: (found) => `Mamy ${found}. Jest jeszcze jakiś?`,
  howMany: 'Ile ich znajdziemy?',
  already: 'Ten już mamy.',
  tooSmall: (sum) => `${sum}. Poszukaj większej sumy.`,
  tooBig: (sum) => `${sum}. Poszukaj mniejszej sumy.`,
  nextTotal: 'Następna suma',
  showOne: 'Pokaż jeden',
  findOut: 'Zobaczmy',
  total: 'Suma',
  make: (total) => `Ułóż ${total}`,
  hideLeft: 'Ukryj, ile zostało',
  grid: (throws) => nThrows(throws),
  found: (dice) => `${dice}: znaleziono`,
  waysFound: 'Znalezione sposoby',
  saved: (total, faces) => `Sposoby na ${total} ${WITH[faces]}`,
};

export default words;
