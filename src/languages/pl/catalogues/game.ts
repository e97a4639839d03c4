import { formatNumber, formatShort, listOf } from '@lib/language';
import {
  capitalise,
  countOf,
  formFor,
  nNumbers,
  nPlayers,
  nRounds,
  nThrows,
  nThrowsGenitive,
  nThrowsLocative,
  outOf,
} from '../grammar';

type Words = Catalogues['game'];
type Player = Parameters<Words['status']['turn']>[0];
type Tally = Parameters<Words['records']['onDevice']>[0];
type Score = Parameters<Words['ending']['timeUp']>[0];

/** The verb's ending says "you", so the pronoun is left out. */
const does = ({ name, you }: Player, third: string, second: string): string =>
  you ? capitalise(second) : `${name} ${third}`;
const crossesOff = (player: Player): string => does(player, 'skreśla', 'skreślasz');
const to = ({ name, you }: Player, said: string): string =>
  you ? capitalise(said) : `${name}, ${said}`;
const all = (players: readonly Player[]): string =>
  listOf(players.map(({ name, you }, index) => (you && index > 0 ? 'ty' : name)));
const tallied = ({ won, lost, shared }: Tally): string =>
  [
    countOf(won, 'wygrana', 'wygrane', 'wygranych'),
    countOf(lost, 'przegrana', 'przegrane', 'przegranych'),
    ...(shared ? [countOf(shared, 'remis', 'remisy', 'remisów')] : []),
  ].join(', ');
const scored = ({ throws, numbers }: Score): string =>
  numbers === undefined ? nThrows(throws) : `${nNumbers(numbers)} w ${nThrowsLocative(throws)}`;
const inRounds = (rounds: number): string =>
  `W ${countOf(rounds, 'rundzie', 'rundach', 'rundach')}`;
const roundsLeft = (rounds: number): string =>
  `${formFor(rounds, 'Została', 'Zostały', 'Zostało')} ${nRounds(rounds)}`;
const crossed = (numbers: number): string =>
  `skreślono ${countOf(numbers, 'liczbę', 'liczby', 'liczb')}`;
const moved = (hours: number): string =>
  `pionek przeszedł ${countOf(hours, 'godzinę', 'godziny', 'godzin')}`;
const WAYS = { up: ' w drodze w górę', back: ' w drodze powrotnej' };
const WITH_DICE = { random: '', real: ' z prawdziwymi kostkami', chosen: ' z wybranymi kostkami' };

const words: Catalogues['game'] = {
  names: {
    you: 'Ty',
    computer: 'Komputer',
    nthPerson: (nth) => `Gracz ${nth}`,
    nthComputer: (nth) => `Komputer ${nth}`,
    namedComputer: (name) => `${name} (komputer)`,
    computerTag: 'komputer',
  },
  status: {
    turn: ({ name, you }) => (you ? 'Twoja kolej' : `Teraz ${name}`),
    opening: (player) => `${does(player, 'rzuca', 'rzucasz')} o pierwszy ruch`,
    claim: (player) => `${does(player, 'może', 'możesz')} przejąć liczbę`,
    over: 'Koniec gry',
    throwOfThree: (nth) => `Rzut ${nth} z 3`,
    round: (nth, rounds) => `Runda ${nth} ${outOf(rounds)}`,
    throws: (throws) => nThrows(throws),
    needs: (player, need) => `${does(player, 'szuka', 'szukasz')} ${need}`,
  },
  start: {
    highest: 'Każdy rzuca raz. Zaczyna ten, kto ma największą sumę.',
    runs: 'Ułóż 1, potem 2, potem 3, ile się da z jednego rzutu. Weź jedną kostkę albo dodaj kilka.',
    firstHit: (dice) => `Jedynka na ${dice === 1 ? 'kostce' : 'dowolnej kostce'} to trafienie.`,
  },
  events: {
    threw: (player, dice) => `${does(player, 'wyrzuca', 'wyrzucasz')} ${listOf(dice)}.`,
    misses: (player) => `${does(player, 'pudłuje', 'pudłujesz')}.`,
    passes: (player) => `${does(player, 'pasuje', 'pasujesz')}.`,
    movesTo: (player, hour) => `${does(player, 'idzie', 'idziesz')} na godzinę ${hour}.`,
    crossesOff: (player, numbers) => `${crossesOff(player)} ${listOf(numbers)}.`,
    crossesOffRun: (player, first, last) => `${crossesOff(player)} od ${first} do ${last}.`,
    crossesOffAndBack: (player, first, top, last) =>
      `${crossesOff(player)} od ${first} do ${top} i z powrotem do ${last}.`,
    overlooked: (number, making) => `Kostki dawały ${number}: ${making}.`,
    overlookedToo: (number, making) => `Kostki dawały też ${number}: ${making}.`,
    claims: (player, number, making) =>
      `${does(player, 'przejmuje', 'przejmujesz')} przeoczoną liczbę ${number}: ${making}.`,
    makes: (player, total) => `${does(player, 'ma', 'masz')} sumę ${total}.`,
    starts: (player) =>
      `${does(player, 'ma najwyższy rzut i zaczyna', 'masz najwyższy rzut i zaczynasz')}.`,
    tie: (players) => `${all(players)}: remis, więc rzucacie jeszcze raz.`,
    doubleStepOn: 'Zmiana zasady: od następnego rzutu wolno robić podwójny krok.',
    doubleStepOff: 'Zmiana zasady: od następnego rzutu jedna liczba na rzut.',
    stopped: 'Grę zakończono wcześniej.',
  },
  lastPlay: {
    total: (total) => `Suma ${total}`,
    claimed: (number) => `Przejęto ${number}`,
    movedTo: (hour) => `Ruch na ${hour}`,
    run: (length) => `Seria: ${nNumbers(length)}`,
  },
  waiting: {
    tries: (tries, need) => `Liczba ${need}: ${nThrows(tries)}`,
    close: (total) => `${total}: tak blisko!`,
    rare: (need, throws) => `Liczbę ${need} daje tylko mniej więcej 1 rzut na ${throws}.`,
    atLast: (tries) => `Nareszcie, po ${nThrowsLocative(tries)}!`,
  },
  controls: {
    details: 'Szanse i przebieg',
    stepNote: 'Po wyłączeniu: gdy wypadnie twoja liczba i następna, skreślasz obie.',
    roll: (dice) => `Rzuć ${['kostką', 'dwiema kostkami', 'trzema kostkami'][dice - 1]}`,
    hurry: 'Rzucaj, aż ktoś trafi',
    stop: 'Stop',
    offer: 'Masz grę do dokończenia.',
    resume: 'Kontynuuj',
    startAgain: 'Od nowa',
    playAgain: 'Jeszcze raz',
    newGame: 'Nowa gra',
    undo: 'Cofnij',
    sound: 'Dźwięk',
    review: 'Zobacz wykresy',
    screenThrows: ({ name }) => `${name}: rzuca ekran`,
    throwing: ({ name }) => `${name} rzuca`,
    lookFor: (player, need) => to(player, `szukaj liczby ${need}`),
    tapIn: (player) => to(player, 'rzuć i zaznacz, co wypadło'),
  },
  young: {
    page: {
      title: 'Zagraj z małym dzieckiem',
      description:
        'Wyścig z kostkami do 6 dla małego dziecka i dorosłego, na jednym telefonie. Duże kostki, zwierzątko dla każdego i nic do czytania.',
    },
    name: 'Gra',
    invitation: 'Duże kostki, zwierzątko dla każdego i wyścig do 6.',
    animals: {
      fox: 'Lis',
      owl: 'Sowa',
      frog: 'Żaba',
      cat: 'Kot',
      rabbit: 'Królik',
      bear: 'Miś',
      pig: 'Świnka',
      panda: 'Panda',
    },
    whoPlays: (goal) => `Kto ściga się do ${goal}?`,
    changeAnimal: (nth) => `Inne zwierzątko dla gracza ${nth}`,
    tapDice: 'Dotknij kostek, żeby zacząć',
    leave: 'Wyjdź z gry',
    choices: 'Dla dorosłych',
    moreChoices: 'Więcej graczy i inne opcje',
    people: 'Ile osób gra',
    computer: 'Komputer też gra',
    goal: 'Wyścig do',
    realDice: 'Mamy prawdziwe kostki',
    whoReads: ({ name }) => `${name} odczytuje kostki`,
    readings: { site: 'Nie', taps: 'Wskazuje właściwą', total: 'Podaje sumę' },
    found: (number) => `Jest ${number}!`,
    added: (first, second, total) => `${first} i ${second} to ${total}!`,
    miss: 'Nie tym razem',
    find: (need) => `Widzisz ${need}? Dotknij!`,
    notThere: 'Nie ma',
    wins: ({ name }) => `${name} jest na mecie!`,
    gotTo: ({ name }, number) => `${name} dochodzi do ${number}`,
    stillLooking: ({ name }) => `${name} wciąż szuka jedynki`,
    again: 'Jeszcze raz',
    longer: (goal) => `Wyścig do ${goal}`,
  },
  stage: { check: 'Sprawdź', tapIn: 'Zaznacz, co wypadło' },
  questions: {
    total: (player) => to(player, 'ile razem?'),
    verdict: (need) => `Szukasz liczby ${need}. Trafienie czy pudło?`,
    make: (player, need) => to(player, `które kostki dają ${need}?`),
    claim: (player, need) => to(player, `ty też szukasz liczby ${need}. Czy te kostki ją dają?`),
    offerClaim: (player, need, making) =>
      to(player, `przeoczono liczbę ${need}: ${making}. Przejmujesz?`),
  },
  answers: {
    hit: 'Trafienie',
    miss: 'Pudło',
    die: (die, face) => `${die}: ${face}`,
    makes: (need) => `To daje ${need}`,
    pass: 'Pas',
    claim: (need) => `Przejmuję ${need}`,
    noClaim: 'Nie przejmuję',
    letGo: 'Odpuszczam',
  },
  hints: {
    addingZero: 'Dodanie zera nic nie zmienia. Co jest na drugiej kostce?',
    countTogether: (from, rest) => `Doliczmy razem. Powiedz ${from}, a potem ${rest.join(', ')}.`,
    oneDie: 'To tylko jedna kostka.',
    close: 'Bardzo blisko!',
    again: 'Spróbuj jeszcze raz.',
    countOn: (from, more) => `Zacznij od liczby ${from} i dolicz ${more}.`,
    totalCounts: (total) => `Suma też się liczy. Wynosi ${total}. Jakiej liczby szukasz?`,
    lookAtDice: (need) => `Najpierw spójrz na każdą kostkę. Widzisz ${need}?`,
    lookAtAll: (total, need) =>
      `Spójrz na każdą kostkę, a potem na sumę: ${total}. Czy jest gdzieś ${need}?`,
    onlyTotal: (total, need) => `Teraz liczy się tylko suma. Czy ${total} to tyle samo co ${need}?`,
    pickFirst: (need) => `Najpierw wskaż kostkę lub kostki, które dają ${need}.`,
    wrongDie: (face, need) => `Ta kostka pokazuje ${face}, a nie ${need}. Spróbuj inaczej.`,
    wrongSum: (making, need) => `${making}, a nie ${need}. Spróbuj inaczej.`,
    lookAgain: (need) => `Spójrz jeszcze raz. Z tych kostek da się ułożyć ${need}.`,
  },
  ending: {
    wins: (player) => `${does(player, 'wygrywa', 'wygrywasz')}!`,
    share: (players) => `${all(players)}: wspólna wygrana!`,
    firstToCrossOff: (goal) => `Liczba ${goal} skreślona najszybciej.`,
    firstToReach: (hour) => `Najszybciej na godzinie ${hour}.`,
    firstBack: (goal) => `Najszybciej do ${goal} i z powrotem do 1.`,
    numbersInRounds: (numbers, rounds) => `${inRounds(rounds)} ${crossed(numbers)}.`,
    hoursInRounds: (hours, rounds) => `${inRounds(rounds)} ${moved(hours)}.`,
    numbersAtStop: (numbers) => `Do przerwania gry ${crossed(numbers)}.`,
    hoursAtStop: (hours) => `Do przerwania gry ${moved(hours)}.`,
    stillNeeded: (player, need, way) =>
      `${does(player, 'kończy', 'kończysz')} grę, szukając liczby ${need}${way ? WAYS[way] : ''}.`,
    finished: (throws) => `Meta po ${nThrowsLocative(throws)}!`,
    timeUp: (score) => `Koniec czasu: ${scored(score)}`,
    slowerGames: (percent, goal, stepRule) =>
      `${capitalise(percent)} gier do ${goal} trwa dłużej (${stepRule}).`,
    slowerOtherGames: (percent) => `${capitalise(percent)} gier na tych zasadach trwa dłużej.`,
    allLuck: 'To tylko kwestia szczęścia. Następna gra może być twoja.',
    newBest: 'To twój nowy rekord.',
  },
  records: {
    onDevice: (tally) => `Na tym urządzeniu: ${tallied(tally)}.`,
    underTheseRules: (tally) => `Na tych zasadach: ${tallied(tally)}.`,
    noneUnderTheseRules: 'Nie było jeszcze gier na tych zasadach.',
    underOtherRules: (tally) => `Na innych zasadach: ${tallied(tally)}.`,
    noBest: 'Nie masz jeszcze rekordu na tych zasadach.',
    best: (score, dice) => `Twój rekord${WITH_DICE[dice]}: ${scored(score)}.`,
    stands: 'Tę grę policzono, gdy skończyła się po raz pierwszy, i tamten wynik zostaje.',
    hindsight: 'Przy zmianie zasady cofnięto ruch, więc ta gra się nie liczy.',
    uncounted: {
      chosen: 'Gry z wybranymi kostkami się nie liczą.',
      real: 'Gry z prawdziwymi kostkami się nie liczą.',
    },
    reset: 'Wyzeruj wyniki',
    restore: 'Przywróć wyniki',
    askReset: 'Wyzerować wyniki?',
    confirmReset: 'Wyzeruj',
    othersStay: 'Wyniki na innych zasadach zostaną.',
  },
  saves: {
    title: 'Niedokończone gry',
    withRealDice: (rules) => `${rules}, prawdziwe kostki`,
    players: all,
    trial: 'To gra na próbę, więc się nie zapisuje.',
    playInFull: 'Zagraj tak całą grę',
  },
  log: {
    title: 'Przebieg gry',
    order: 'Od najnowszych.',
    empty: 'Jeszcze nic się nie wydarzyło.',
    showLast: (events) => `Pokaż tylko ostatnie (${events})`,
    showAll: (events) => `Pokaż wszystkie (${formatNumber(events)})`,
  },
  odds: {
    perThrow: 'Szansa w jednym rzucie',
    number: 'Liczba',
    ways: 'Sposoby',
    chance: 'Szansa',
    title: 'Szanse na żywo',
    notYet: 'Szanse pojawią się, gdy będzie wiadomo, kto zaczyna.',
    exact: 'Dokładna szansa na wygraną od tej chwili.',
    sharedWin: 'Wspólną wygraną dzieli się po równo.',
    assumption: 'Zakładamy, że nikt nie przeoczy liczby.',
    over: 'Gra się skończyła.',
    throwsLeft: (mean) => `Do mety jeszcze średnio ${nThrows(mean)}.`,
    outOfReach: (rounds) =>
      `${roundsLeft(rounds)}, więc meta jest poza zasięgiem. Zobacz, jak daleko dojdziesz.`,
    finishing: (rounds, percent) =>
      `${roundsLeft(rounds)}. Szansa na dojście do mety to ${percent}.`,
  },
  review: {
    title: 'Jak poszła gra',
    whoseDice: 'Czyje kostki?',
    race: 'Wyścig',
    scores: (throws, scores) =>
      `Wynik po ${nThrowsLocative(throws)} łącznie. ${scores.map(({ player, made }) => `${player.name}: ${made}`).join('; ')}.`,
    waits: ({ name, you }) => `${you ? 'Twoje' : `${name}:`} oczekiwanie na każdą liczbę`,
    longest: (throws, need, mean) =>
      `Najdłuższe to ${nThrows(throws)} na liczbę ${need}. Średnia dla niej to ${formatShort(mean)}.`,
    cutShort: (need) => `Oczekiwanie na ${need} zostało przerwane.`,
    noThrows: 'Gra skończyła się przed pierwszym rzutem.',
    totals: ({ name, you }) => (you ? 'Twoje sumy' : `${name}: sumy`),
    axes: { throws: 'Rzuty', hours: 'Przebyte godziny', made: 'Skreślone', need: 'Szukana liczba' },
    series: { thisGame: 'Ta gra', mean: 'Średnia', thrown: 'Wypadło' },
    cheats: 'Czy komputer oszukuje?',
    fair: 'Nie. Rzuty na ekranie są ustalone przed początkiem gry i nie zależą od tego, czyja jest kolej ani kto czego szuka. Porównaj jego sumy ze swoimi: jedna gra to mało rzutów, więc oba wykresy będą nierówne.',
  },
  settings: {
    title: 'Gracze i zasady',
    readyMade: 'Gotowe gry',
    presets: {
      standard: 'Zwykła',
      doubleStep: 'Podwójny krok',
      quick: 'Krótka do 6',
      young: 'Tarcza zegara do 6',
      centennial: 'Centennial',
      solo: 'W pojedynkę',
    },
    more: 'Więcej opcji',
    youngGame: 'Grasz z małym dzieckiem? Wypróbuj grę z dużymi kostkami.',
    pace: 'Tempo',
    paces: { slow: 'Wolne', steady: 'Średnie', quick: 'Szybkie' },
    length: (throws) => `Około ${nThrowsGenitive(throws)}`,
    time: (duration, seconds) =>
      `${duration} przy ${countOf(seconds, 'sekundzie', 'sekundach', 'sekundach', 'sekundy')} na rzut`,
    cancel: 'Anuluj',
    start: 'Zacznij grę',
    linkNote: 'Link zawiera te ustawienia, ale nigdy imion.',
  },
  seats: {
    title: 'Gracze',
    seat: (nth) => `Miejsce ${nth}`,
    name: (nth) => `Imię gracza ${nth}`,
    kind: (nth) => `Gracz ${nth} to`,
    kinds: { person: 'Osoba', computer: 'Komputer' },
    remove: (nth) => `Usuń gracza ${nth}`,
    reads: 'To ja odczytuję kostki',
    namedComputer:
      'Za ten komputer będzie rzucać ekran. Jeśli to ktoś przy stole, wybierz „Osoba”.',
    kept: 'Pozostali gracze są zapamiętani. Wybierz wyżej inną grę, żeby wrócili.',
    add: 'Dodaj gracza',
    limits: (players, characters) =>
      `Najwyżej ${nPlayers(players)}, imiona do ${countOf(characters, 'znaku', 'znaków', 'znaków')}.`,
  },
  link: {
    seats:
      'po jednej literze na miejsce, najwyżej sześć: p to osoba, r to osoba, która odczytuje kostki, c to komputer',
    unseated: ({ min, max }) =>
      `Pominięto ustawienia „players” i „computers” w linku: razem muszą dawać od ${min} do ${max}.`,
  },
};

export default words;
