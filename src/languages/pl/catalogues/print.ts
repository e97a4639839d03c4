import { formatShort, listOf, rich } from '@lib/language';
import {
  countOf,
  FAMILIES,
  formFor,
  nDots,
  nMinutes,
  nMissesLocative,
  nSums,
  nThrows,
  nThrowsLocative,
  outOf,
} from '../grammar';

const LEVEL_TITLES: Record<number, string> = {
  1: 'Policz oczka',
  2: 'Doliczanie i dublety',
  3: 'Dziesięć i więcej',
};
const WITHIN_20 = 'Dodawanie w zakresie 20';

const words: Catalogues['print'] = {
  page: {
    print: 'Drukuj',
    printByMenu: 'Wybierz „Drukuj” w menu przeglądarki.',
    allSheets: 'Wszystkie karty',
    runsOver: 'Jeśli podgląd pokazuje dwie strony, wybierz układ pionowy albo skalę 90%.',
  },
  sheet: {
    site: 'Round the Clock',
    name: 'Imię',
    names: 'Imiona',
    hit: 'Tak',
    miss: 'Nie',
    need: (need, bold) => rich`Szukasz ${bold(need)}`,
    rule: (goal) => `Jedna liczba na rzut, po kolei od 1 do ${goal}.`,
    dieOrTotal: 'Liczy się jedna kostka albo suma.',
    dieOrTotalUpTo: (highest) =>
      `Do ${highest} liczy się jedna kostka albo suma. Potem tylko suma.`,
  },
  drawn: {
    blank: 'puste miejsce',
    ticked: 'zaznaczone',
    clock: (goal) => `Zegar od 1 do ${goal}`,
    pips: (pips) => countOf(pips, 'oczko', 'oczka', 'oczek'),
    withBlankDie: (face) => `${face} i pusta kostka`,
    tenFrames: (dots) => `Dwie ramki dziesiątkowe, a w nich ${nDots(dots)}`,
  },
  clocks: {
    title: (goal) => `Zegary do ${goal}`,
    howTo: (goal, bold) =>
      rich`Zacznijcie od 1. Rzucajcie na zmianę dwiema kostkami. Każdą trafioną liczbę skreśl lub pokoloruj. ${bold(`Kto pierwszy dojdzie do ${goal}, wygrywa.`)}`,
  },
  scores: { title: 'Tabela wyników', game: (number) => `Gra ${number}`, winner: 'Wygrywa' },
  rules: {
    title: 'Jak grać',
    aim: (bold) =>
      rich`Kto pierwszy wyrzuci po kolei liczby od 1 do 12? Potrzebne są ${bold('dwie kostki')}, ołówek i liczby od 1 do 12 dla każdego. Najlepiej grać w 2–4 osoby.`,
    steps: (bold) => [
      rich`Zaczyna najwyższy rzut. Na początku każdy szuka jedynki.`,
      rich`W swojej kolejce rzuć raz obiema kostkami i podaj je dalej.`,
      rich`${bold('Od 1 do 6')} twoja liczba może być na kostce albo być sumą.`,
      rich`${bold('Od 7 do 12')} twoja liczba musi być sumą.`,
      rich`Trafienie? Skreśl swoją liczbę. Teraz szukasz następnej.`,
      rich`Pudło nic nie kosztuje. Spróbuj w następnej kolejce.`,
      rich`${bold('Kto pierwszy skreśli 12, wygrywa.')}`,
    ],
    settling: 'Sporne sytuacje',
    rulings: (meanWait, bold) => [
      rich`${bold('Jedna liczba na rzut,')} nawet gdy druga kostka pokazuje następną.`,
      rich`${bold('Nic na zapas.')} Liczba potrzebna później teraz się nie liczy.`,
      rich`${bold('Kostka spadła lub leży krzywo?')} Rzuć obiema jeszcze raz.`,
      rich`${bold('Pudła nie przybliżają dwunastki.')} Zajmuje ona średnio ${nThrows(meanWait)}, bez względu na to, ile już czekasz.`,
    ],
    otherWays: 'Inne sposoby gry',
    stopSooner: (minutesTo, bold) =>
      rich`${bold('Krótsza gra.')} We dwoje gra do 12 to mniej więcej ${nMinutes(minutesTo[12])}, do 9 to ${nMinutes(minutesTo[9])}, a do 6 to ${nMinutes(minutesTo[6])}.`,
    tenTurns: (bold) => rich`${bold('Po dziesięć kolejek.')} Wygrywa ten, kto skreśli najwięcej.`,
    doubleStep: (need, dice, gained, bold) =>
      rich`${bold('Podwójny krok.')} Umówcie się, że liczy się każda kostka. Gdy szukasz liczby ${need}, ${dice} skreśla ${listOf(gained)}.`,
  },
  centennial: {
    title: 'Centennial',
    foot: (goal) => `Trzy kostki i pionek dla każdego. Po kolei od 1 do ${goal} i z powrotem do 1.`,
    track: (goal) => `Trasa od 1 do ${goal} i z powrotem do 1`,
    throwAll: (bold) =>
      rich`${bold('Rzuć trzema kostkami.')} Ułóż swoją liczbę z jednej kostki, z sumy dwóch albo z sumy trzech.`,
    keepGoing: (bold) =>
      rich`${bold('Idź dalej.')} Z tych samych kostek układaj kolejne liczby. Postaw pionek na ostatniej ułożonej.`,
    makes: (dice) => rich`${dice} daje`,
    keepWatch: (bold) =>
      rich`${bold('Uważaj.')} Jeśli ktoś przeoczy swoją liczbę, a ty też jej szukasz, przejmij ją.`,
    start: 'Start',
    finish: 'Meta',
  },
  grid: {
    title: (throws) => nThrows(throws),
    filledIn: 'Wypełniona',
    howTo: 'Ciemna kostka wybiera wiersz, a jasna kolumnę.',
    writeTotals: 'Wpisz każdą sumę.',
    filled: (throws) => `${nThrows(throws)}, sześć na sześć, z sumami`,
    blank: (throws) => `${nThrows(throws)}, sześć na sześć, bez sum`,
    total: 'Suma',
    squares: 'Ile pól?',
    ringOnes: 'Otocz pętlą każde pole, w którym kostka pokazuje 1. Ile ich jest?',
    countHits: (need) => `Szukasz liczby ${need}. Ile pól to trafienia, kostką lub sumą?`,
    outOf: (box, throws) => rich`${box} ${outOf(throws)}`,
  },
  sentences: {
    title: 'Nasze działania',
    howTo: (dice) =>
      rich`Wpisz szukaną liczbę. Rzuć i zapisz działanie. Zaznacz, czy to trafienie. Obok przykład dla ${dice}.`,
    iNeed: 'Szukam',
    myThrow: 'Mój rzut',
    afterAHit: 'Po trafieniu skreśl tę liczbę pod swoim imieniem. Kto dojdzie dalej?',
  },
  tally: {
    title: 'Zliczanie i oczekiwanie',
    tally: (throws) => `Zlicz ${nThrows(throws)}`,
    keepCount: 'Po każdym rzucie skreśl kółeczko, żeby się nie pogubić.',
    circles: (count) => countOf(count, 'kółko', 'kółka', 'kółek'),
    totalsHeadings: ['Suma', 'Kreski', 'U nas', 'W klasie'],
    ourCommonest: 'Nasza najczęstsza suma',
    classCommonest: 'Najczęstsza w klasie',
    wait: 'Czekamy na 12',
    howToWait: (dice) =>
      rich`Licz rzuty, aż wypadnie ${dice}, razem z tym rzutem. Potem zacznij od nowa.`,
    waitsHeadings: ['Próba', 'Kreska za każdy rzut', 'Rzuty'],
    isItDue: (misses, box) =>
      rich`Po ${nMissesLocative(misses)} szansa na 12 jest ${box()} większa ${box()} mniejsza ${box()} taka sama.`,
  },
  probability: {
    title: 'Czy pudła przybliżają 12?',
    answers: 'Odpowiedzi',
    count: {
      title: '1. Policz rzuty',
      hint: 'Wpisz każdą sumę. Potem uzupełnij drugą tabelę.',
      headings: (throws) => ['Zdarzenie', 'Szansa', `Średnio na ${throws}`],
    },
    experiment: {
      title: '2. Doświadczenie i teoria',
      hint: (throws, sevens) =>
        `W ${nThrowsLocative(throws)} klasa uzyskała ${countOf(sevens, 'siódemkę', 'siódemki', 'siódemek')}.`,
      ask: (box) =>
        rich`Częstość względna sumy 7 to ${box}. Czy kostki muszą być oszukane? Wyjaśnij.`,
      answer: (expected, chance) =>
        `Nie. Przewidywano ${expected}, a taka różnica to zwykły przypadek. Więcej rzutów powinno zbliżyć częstość względną do ${formatShort(chance, 3)}.`,
    },
    fairness: {
      title: '3. Uczciwa czy oszukana?',
      hint: 'Na każdej z dwóch kostek co czwarty rzut to 6.',
      ask: (weaker, stronger) =>
        rich`Który dowód jest mocniejszy i dlaczego? ${weaker} 3 na 12 czy ${stronger} 150 na 600`,
      answer:
        'Uczciwa kostka często daje o jedną szóstkę więcej na 12 rzutów. Prawie nigdy o 50 więcej na 600.',
    },
    waiting: {
      title: '4. Oczekiwanie na 12',
      hint: (waits) =>
        `Cztery pary czekają ${listOf(waits)} ${formFor(waits.at(-1)!, 'rzut', 'rzuty', 'rzutów')}.`,
      ask: (mean, median, longRun) =>
        rich`Ich średnia to ${mean}, a mediana ${median}. Na dłuższą metę średnia to ${longRun}.`,
    },
    due: {
      title: '5. Czy już pora trafić?',
      hint: (need) => `Gracz szuka liczby ${need} i ma za sobą osiem pudeł.`,
      ask: (need, box, throws) =>
        rich`Szansa na ${need} to teraz ${box} na ${throws}. Wypisz te rzuty. Czy pudła coś zmieniają?`,
      answer: 'Nie. Kostki nie mają pamięci, więc szansa jest zawsze taka sama.',
    },
  },
  worksheet: {
    levelTitle: (level) => LEVEL_TITLES[level]!,
    levelAnswers: (level) => `Odpowiedzi: ${LEVEL_TITLES[level]!.toLowerCase()}`,
    factsTitle: WITHIN_20,
    factsAnswers: `Odpowiedzi: ${WITHIN_20.toLowerCase()}`,
    factsFoot: 'Trudne? Ułóż działanie z żetonów w dwóch kolorach.',
    ofLevel: (level, sheet) => `Poziom ${level}, karta ${sheet}`,
    ofFamily: (family, sheet) => `${FAMILIES[family]}, karta ${sheet}`,
    ofList: (sheet) => `Działania do poćwiczenia, karta ${sheet}`,
    tasks: {
      howMany: { title: 'Ile?', hint: 'Czy wiesz bez liczenia?' },
      countAll: { title: 'Ile razem?', hint: 'Policz wszystkie oczka.' },
      countOn: { title: 'Dolicz', hint: 'Zacznij od większej liczby. Skacz po chodniczku.' },
      doubles: {
        title: 'Dublety i prawie dublety',
        hint: 'Każdy dublet pomaga w działaniu pod nim.',
      },
      makeTen: {
        title: 'Dopełnij do 10',
        hint: 'Rysuj kropkę za każde oczko. Najpierw górna ramka.',
      },
      missing: { title: 'Brakująca kostka', hint: 'Narysuj oczka i wpisz liczbę.' },
      hitOrMiss: {
        title: 'Czy to trafienie?',
        hint: 'Spójrz na kostki, potem na sumę. Zaznacz jedno okienko.',
      },
    },
    allWays: (total) => ({
      title: `Znajdź każdy rzut z sumą ${total}`,
      hint: 'Część miejsc może zostać pusta.',
    }),
    pictured: 'Skorzystaj z obrazka',
    plain: 'Teraz w pamięci',
    missing: 'Czego brakuje?',
    sameInBoth: 'W obu okienkach jest ta sama liczba.',
    pencil: {
      partners: 'Uzupełnij puste miejsca.',
      bridging: 'Przesuń żetony, żeby dopełnić do 10.',
      line: 'Zacznij od większej liczby i narysuj skoki.',
      rows: 'Otocz dublet pętlą.',
      frames: 'Szukaj piątek i dziesiątek.',
    },
  },
  topics: {
    names: {
      sums: 'Działania',
      stories: 'Zadania z treścią',
      families: 'Rodziny działań',
      three: 'Trzy kostki',
    },
    answers: {
      stories: 'Zadania z treścią: odpowiedzi',
      families: 'Rodziny działań: odpowiedzi',
      three: 'Trzy kostki: odpowiedzi',
    },
    edition: (sheet) => `Karta ${sheet}`,
    howTo: {
      stories: 'Posłuchaj każdego zadania. Potem zapisz działanie.',
      families: 'Znajdź brakującą liczbę. Potem zapisz działania pasujące do obrazka.',
    },
    foot: {
      stories: 'Najpierw ułóż każde zadanie z żetonów.',
      families:
        'Działania tego samego rodzaju mogą być w dowolnej kolejności. Dublet ma tylko dwa.',
      three: 'Dodawaj w dowolnej kolejności. Suma się nie zmieni.',
    },
  },
  threeDice: {
    ten: { title: 'Znajdź dziesiątkę', hint: 'Otocz dwie kostki, które dają 10. Dodaj ostatnią.' },
    double: {
      title: 'Znajdź dublet',
      hint: 'Otocz dublet i wpisz jego sumę. Dodaj ostatnią kostkę.',
    },
    plain: { title: 'Wybierz parę', hint: 'Które dwie dodasz najpierw?' },
    accepts: (highest) => `rzuty po trzy liczby od 0 do ${highest}, na przykład 634,255`,
  },
  worksheetMaker: {
    kind: 'Rodzaj karty',
    anyWithinTen: 'Dowolne do 10',
    numbers: 'Liczby',
    level: 'Poziom',
    sheetNumber: 'Numer karty',
    sums: 'Albo działania do 20',
    noSums: 'Wybierz grupę…',
    tooMany: (room, sums) =>
      `Na karcie jest miejsce na ${room} z tych ${sums} działań. Nowa karta losuje je od nowa.`,
    newSheet: 'Nowa karta',
    worksheet: 'Karta pracy',
    answers: 'Odpowiedzi',
  },
  familyMaker: {
    language: 'Język',
    unchecked:
      'Wszystkie wersje poza angielską przetłumaczył model językowy. Nie sprawdził ich rodzimy użytkownik języka.',
    sums: 'Działania na ten tydzień',
    noSums: 'Linie do pisania',
    tooMany: (room) => `Na karcie jest miejsce tylko na ${nSums(room)} z początku listy.`,
    withCode:
      'Kod QR otwiera ten serwis w języku karty. Wybierz działania, a otworzy ćwiczenia tylko z nimi.',
    withoutCode: 'Adres i kod QR pominięto, bo tej kopii strony nie da się otworzyć z domu.',
  },
  sumsField: {
    ownList: 'Moja lista…',
    list: 'Twoja lista działań',
    badList:
      'Wpisz działania na dwóch liczbach od 0 do 10, oddzielone przecinkami: 8 + 5, 7 + 6. Na razie na karcie zostaje poprzednia lista.',
  },
};

export default words;
