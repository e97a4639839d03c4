import { formatNumber } from '@lib/language';

const notSaved = (what: string): string =>
  `Pamięć tej przeglądarki jest zablokowana lub pełna, więc nie da się zapisać ${what}. Wszystko inne działa.`;

const words: Catalogues['ui'] = {
  cancel: 'Anuluj',
  close: 'Zamknij',
  done: 'Gotowe',
  settings: 'Ustawienia',
  share: 'Udostępnij',
  dismiss: 'Ukryj',
  showMore: (count) => `Pokaż jeszcze ${count}`,
  stillLoading: 'Wczytywanie trwa…',
  notLoaded: (name) => `${name}: nie udało się wczytać. Sprawdź połączenie i odśwież stronę.`,
  badNumber: ({ min, max }, kept) =>
    `Wpisz liczbę całkowitą od ${formatNumber(min)} do ${formatNumber(max)}. Na razie zostaje ${formatNumber(kept)}.`,
  language: {
    label: 'Język',
    inEnglish: '(po angielsku)',
    outOfReach: 'Za pierwszym razem ten język wymaga internetu. Połącz się i spróbuj ponownie.',
    unchecked: 'Tłumaczenie modelu AI, niesprawdzone przez rodzimego użytkownika języka.',
  },

  storage: {
    unavailable: {
      game: notSaved('tej gry'),
      lesson: notSaved('tej lekcji'),
      sums: notSaved('tych działań'),
      results: notSaved('wyników twojej klasy'),
      records: notSaved('nowych ćwiczeń ani wyników'),
    },
    damaged:
      'Część zapisanych danych jest uszkodzona i nie da się jej odczytać. Odłożono ją na bok, ale nie usunięto.',
    newer: 'Część danych zapisała nowsza wersja tej strony. Odłożono je na bok, ale nie usunięto.',
  },
  saves: {
    resume: 'Wróć do tego',
    forget: 'Usuń',
    askForget: 'Usunąć ten zapis?',
    forgetIt: 'Tak, usuń',
    forGood: (description) => `${description}. Tego nie da się cofnąć.`,
  },
  rules: {
    finishAt: 'Meta na',
    turnBackAt: 'Zawracamy na',
    eachTurn: 'W każdej kolejce',
    allowDoubleStep: 'Pozwól na podwójny krok',
    stopAfterRounds: 'Zakończ po ustalonej liczbie rund',
    rounds: (most) => `Rundy (najwyżej ${most})`,
    comeBack: 'Z powrotem do 1',
    runs: 'Serie: wiele liczb w jednym rzucie',
    highestStarts: 'Zaczyna najwyższy rzut',
    realDice: 'Prawdziwe kostki: rzucamy i wpisujemy',
    counter: 'Tarcza zegara: pionek idzie po godzinach',
  },
  dice: {
    other: 'Inne kostki i Centennial',
    chosen: (game) => `Kostki: ${game}`,
    game: 'Gra',
    howMany: 'Ile kostek',
    ownFaces: 'Własne ścianki',
    facesOf: (die) => `${die}: ścianki`,
    facesStay: (faces) => `Na razie zostaje ${faces}.`,
    clockStops: (goal) =>
      `Te kostki nie dadzą liczby ${goal + 1}, więc zegar kończy się na ${goal}.`,
    noGame: (impossible, goal, shortest) =>
      `Te kostki nie dadzą liczby ${impossible}, więc zegara do ${goal} nie da się ukończyć. Najkrótszy zegar idzie do ${shortest}. Na razie kostki zostają bez zmian.`,
  },
  event: { lookFor: 'Czego szukamy', total: 'Suma', number: 'Szukana liczba' },
  thisPage: 'Ta strona',
};

export default words;
