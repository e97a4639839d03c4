import { listOf } from '@lib/language';
import { countOf } from '../grammar';

const named = (numbers: readonly (number | undefined)[]): string =>
  listOf(numbers.map((each) => each ?? 'ukryta liczba'));
const nCounters = (count: number): string => countOf(count, 'żeton', 'żetony', 'żetonów');

const words: Catalogues['illustration'] = {
  accepts: (most, kinds) =>
    `najwyżej ${countOf(most, 'element', 'elementy', 'elementów')} z pasującymi liczbami, na przykład „dice:5.2,cup”, spośród: ${listOf(kinds)}`,
  pieces: {
    dice: (faces) => `${faces.length > 1 ? 'Kostki' : 'Kostka'}: ${named(faces)}`,
    throw: (faces) => `Rzut: ${named(faces)}`,
    cup: ([face]) =>
      face === undefined ? 'Kubek do góry dnem' : `Kubek zakrywa kostkę, która pokazuje ${face}`,
    lift: ([count]) => `Podniesiony kubek, a pod nim ${nCounters(count!)}`,
    counters: ([count]) => nCounters(count!),
    frame: ([blue, amber = 0]) => `Ramka dziesiątkowa. Żetony niebieskie: ${blue}, żółte: ${amber}`,
    rows: (lengths) => `Rzędy żetonów: ${listOf(lengths)}`,
    line: (parts) => `Oś liczbowa: do liczby ${Math.max(...parts)} doliczamy ${Math.min(...parts)}`,
    fingers: ([count]) =>
      countOf(count!, 'uniesiony palec', 'uniesione palce', 'uniesionych palców'),
    clock: ([need]) => `Zegar: szukana liczba ${need}`,
    oclock: ([hour]) => `Zegar z długą wskazówką na 12 i krótką na ${hour}`,
    parts: ([first, second, whole]) =>
      `Części to ${named([first, second])}, a całość to ${named([whole])}`,
    ducks: ([blue, amber = 0]) => `Kaczki niebieskie: ${blue}, żółte: ${amber}`,
    grid: ([total]) =>
      total ? `Tabela rzutów z zaznaczoną każdą sumą ${total}` : 'Pusta tabela rzutów',
    choices: () => 'Okienka na każdą kostkę, każdą parę i wszystkie trzy',
    tally: ([count]) => countOf(count!, 'kreska', 'kreski', 'kresek'),
    write: ([first = '?', second = '?', total = '?']) => `Zapis: ${first} + ${second} = ${total}`,
    cards: (numbers) => `${numbers.length > 1 ? 'Karty' : 'Karta'}: ${named(numbers)}`,
    say: (numbers) => `Dziecko mówi: ${named(numbers)}`,
    sheet: () => 'Karta do wypełnienia',
    pencil: () => 'Ołówek',
    tablet: () => 'Tablet z aparatem skierowanym na kod',
    home: () => 'Dom',
    arrow: () => 'Strzałka',
  },
};

export default words;
