import { formatNumber, formatPercent, formatShort } from '@lib/language';
import {
  countOf,
  formFor,
  nMissesLocative,
  nPlayers,
  nThrows,
  nThrowsLocative,
  nWays,
  outOf,
} from '../grammar';

const throwsShow = (throws: number): string =>
  countOf(throws, 'rzut pokazuje', 'rzuty pokazują', 'rzutów pokazuje');
const nSquares = (squares: number): string => countOf(squares, 'pole', 'pola', 'pól');

const words: Catalogues['odds'] = {
  yourGuess: 'Twój typ',
  justShow: 'Tylko pokaż',
  showAnswer: 'Pokaż odpowiedź',
  startAgain: 'Od nowa',
  newDice: 'Spróbuj jeszcze raz',
  right: (guess) => `Twój typ to „${guess}”. Masz rację.`,
  wrong: (guess, answer) => `Twój typ to „${guess}”, a odpowiedź to „${answer}”.`,
  explorer: 'Tabela rzutów',
  scrollOn: 'Zgadnij albo przewiń do odpowiedzi.',
  rightOption: (option) => `${option}: dobra odpowiedź`,
  throwMore: (throws) => (throws === 1 ? 'Rzuć kostkami' : `Jeszcze ${nThrows(throws)}`),
  allThrows: (throws) => `Komplet: ${nThrows(throws)}`,
  count: (ways, throws) => `${ways} ${outOf(throws)}`,
  picture: (title, line) => `${title}. ${line}`,
  recap: {
    said: (guess) => `Twój typ: ${guess}`,
    none: 'Brak typu',
    score: (right, guesses) =>
      guesses === 0
        ? 'Nie masz jeszcze żadnego typu. Każde pytanie prowadzi do swojej części.'
        : `Trafne typy: ${right} ${outOf(guesses)}.`,
    truth: (answer) => `Odpowiedź: ${answer}`,
  },
  squares: {
    headline: 'Gdzie trafią kostki?',
    filled: (squares) => `Zapełniono ${nSquares(squares)}`,
    start: 'Niebieska kostka wybiera wiersz, a żółta kolumnę.',
    one: (blue, amber) => `Niebieska ${blue} i żółta ${amber}: wiersz ${blue}, kolumna ${amber}.`,
    some: (throws) => `To już ${nThrows(throws)} i każdy ma swoje pole.`,
    fill: 'Zapełnij wszystkie',
    full: (throws, squares) =>
      `Komplet po ${nThrowsLocative(throws)}. Tabela ma ${nSquares(squares)} i nie da się trafić nigdzie indziej.`,
  },
  white: {
    ask: 'Co wypada częściej na dwóch białych kostkach?',
    options: ['Dwie jedynki', 'Tak samo', '1 i 2'],
    twoToOne: 'Dwa pola kontra jedno',
    lines: [
      'Kostki rzadko są niebieskie i żółte. Czy to coś zmienia?',
      'Farba nie zmienia tego, jak upada kostka. Wszystkie pola zostają.',
      'Rzut 1 i 2 ma dwa pola, choć na stole wyglądają tak samo. Dwie jedynki mają tylko jedno.',
      'To od początku były dwa rzuty. 1 i 2 wypada dwa razy częściej niż dwie jedynki.',
    ],
    presses: ['Pomaluj na biało', 'Znajdź pola', 'Zmyj farbę'],
  },
  ones: {
    ask: 'Ile z 36 rzutów pokazuje jedynkę?',
    titles: ['6 w wierszu', '6 w wierszu, 6 w kolumnie'],
    lines: [
      'Liczy się każda z dwóch kostek.',
      'Sześć rzutów ma niebieską jedynkę.',
      'Sześć ma żółtą jedynkę. Ale spójrz na róg: jest i tu, i tu.',
    ],
    counted: (ways) => `Dwie jedynki to tylko jeden rzut. Policz go raz, a wyjdzie ${ways}.`,
    presses: ['Podświetl wiersz', 'Podświetl kolumnę', 'Policz'],
  },
  cliff: {
    ask: (one, two, three) =>
      `Jedynka ma ${nWays(one)}, dwójka ${two}, trójka ${three}. Ile ma siódemka?`,
    title: (need, ways, throws) => `Liczba ${need}: ${ways} ${outOf(throws)}`,
    slider: 'Szukana liczba',
    sliderAt: (need, ways) => `${need}: ${nWays(ways)}`,
    dieOnly: (need, ways) =>
      `${throwsShow(ways)} liczbę ${need}. Przesuń suwak, żeby zobaczyć inne liczby.`,
    both: (need, shown, totals) =>
      `${throwsShow(shown)} liczbę ${need}, a jeszcze ${countOf(totals, 'daje', 'dają', 'daje')} ją w sumie.`,
    edge: (need, ways) =>
      `Urwisko! Na kostce nie ma liczby ${need}, więc wiersz i kolumna znikają. ${formFor(ways, 'Zostaje', 'Zostają', 'Zostaje')} tylko ${nThrows(ways)}.`,
    totalOnly: (need, ways) =>
      `Liczba ${need} musi być sumą, a ${formFor(ways, 'daje', 'dają', 'daje')} ją tylko ${nThrows(ways)}.`,
    next: 'Następna liczba',
  },
  pyramid: {
    ask: 'Która suma wypada najczęściej?',
    options: ['6', '7', 'Każda tak samo'],
    titles: ['Każdy rzut i jego suma', 'Ułożone według sum', 'Druga połowa zegara'],
    start: 'Na chwilę zapomnij o pojedynczych kostkach i tylko dodawaj.',
    stacked: (ways) =>
      `Te same rzuty tworzą piramidę. Najwyższa jest siódemka: ma ${nThrows(ways)}.`,
    farSide: 'Od 7 do 12 schodzisz po jej zboczu i z każdym krokiem tracisz jeden rzut.',
    presses: ['Niech spadną', 'Podświetl 7–12'],
  },
  wait: {
    ask: (throws) =>
      `Jeden rzut na ${throws} daje dwunastkę. Po ilu rzutach ma ją już połowa graczy?`,
    thrown: (throws) => nThrows(throws),
    start: 'Szukasz dwóch szóstek. Jak długo poczekasz?',
    missed: (throws) => `Na razie ${countOf(throws, 'pudło', 'pudła', 'pudeł')}. Rzucaj dalej.`,
    made: (throws) => `Dwie szóstki! Udało się w ${throws}.\u00a0rzucie. Czy to szczęście?`,
    others: 'Niech rzuca 100 osób',
    everyone: (others) => `Ty i ${countOf(others, 'inna osoba', 'inne osoby', 'innych osób')}`,
    among: (own, slower, others) =>
      `Każdy słupek to jedno oczekiwanie. Twoje to ${nThrows(own)}. Dłużej czeka ${slower} ${outOf(others)}.`,
    median: (here, exact) =>
      `Środkowy wynik to mediana: tutaj ${formatShort(here)}, a na dłuższą metę ${exact}.`,
    mean: (here, exact, median) =>
      `Na dłuższą metę połowa mieści się w ${nThrowsLocative(median)}, ale długie oczekiwania podnoszą średnią do ${exact}. Tutaj to ${formatShort(here)}.`,
    presses: ['Znajdź środek', 'Znajdź średnią'],
    you: (throws) => `Ty: ${throws}`,
    medianAt: (throws) => `Mediana: ${formatShort(throws)}`,
    meanAt: (throws) => `Średnia: ${formatShort(throws)}`,
    longest: (throws) => `Najdłużej: ${throws}`,
    quickest: 'najszybciej',
    slowest: 'najwolniej',
  },
  due: {
    ask: (misses) => `Po ${nMissesLocative(misses)} z rzędu szansa na 12 jest…`,
    options: ['Większa', 'Taka sama', 'Mniejsza'],
    title: (players) => `Dwie grupy po ${nPlayers(players)}`,
    start: 'Obstaw. Potem każdy w obu grupach rzuca raz, a każda dwunastka to kropka.',
    fresh: (hits, players) =>
      `Dwunastki u nowych graczy: ${hits} na ${formatNumber(players)}. Czy pechowcom pójdzie lepiej?`,
    unlucky: (fresh, unlucky) =>
      `${fresh} do ${unlucky}. W tak małych grupach sam przypadek często daje różnicę dziesięciu czy dwudziestu.`,
    settled: (fresh, unlucky, exact) =>
      `${formatPercent(fresh)} do ${formatPercent(unlucky)}. Obie grupy mają szansę ${formatPercent(exact)}, a różnica to przypadek. Pudła nie przybliżają dwunastki.`,
    presses: ['Rzucają nowi', 'Rzucają pechowcy', '10 razy więcej'],
    freshCrowd: 'Pierwszy rzut',
    unluckyCrowd: (misses) => `Po ${nMissesLocative(misses)}`,
    twelves: (hits) => countOf(hits, 'dwunastka', 'dwunastki', 'dwunastek'),
  },
  game: {
    ask: 'Na co trzeba więcej rzutów: na liczby od 1 do 6 czy na samą 12?',
    options: ['Od 1 do 6', 'Tyle samo', 'Na 12'],
    title: 'Średnie oczekiwanie',
    whole: (throws) => `Jedna gra: ${nThrows(throws)}`,
    start: 'Gra to dwanaście oczekiwań, jedno po drugim.',
    quick: 'Pierwsze sześć idzie szybko: mniej więcej po dwa, trzy rzuty.',
    slow: 'Za urwiskiem im mniej sposobów, tym dłużej się czeka.',
    joined: (firstHalf, last) =>
      `Liczby od 1 do 6 zajmują razem średnio ${nThrows(firstHalf)}. Sama dwunastka zajmuje ${last}.`,
    presses: ['Czekaj na 1–6', 'Czekaj na 7–12', 'Ułóż je w rzędzie'],
  },
  lead: {
    ask: (you, rival) =>
      `Szukasz liczby ${you}, a rywal liczby ${rival}. Jak często mniej więcej wygrywasz?`,
    inTen: (games) => `${games} na 10`,
    title: 'Twoja szansa na wygraną',
    start: 'Teraz rzuca rywal. Zgadnij, a potem przesuń dowolnego gracza.',
    standing: (you, rival, chance) =>
      `Szukasz liczby ${you}. Rywal szuka liczby ${rival} i teraz rzuca. Wygrywasz ${formatPercent(chance)} takich gier.`,
    show: 'Pokaż szansę',
    move: 'Przesuń graczy',
    names: ['Ty', 'Rywal'],
    sliders: ['Ty szukasz', 'Rywal szuka'],
  },
};

export default words;
