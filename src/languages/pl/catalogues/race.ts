import { listOf } from '@lib/language';
import { capitalise, countOf, nNumbers, nThrows, outOf } from '../grammar';

const round = (nth: number, rounds?: number): string =>
  `runda ${nth}${rounds ? ` ${outOf(rounds)}` : ''}`;

const words: Catalogues['race'] = {
  name: 'Wyścig drużyn',
  standIns: ['Lisy', 'Sowy', 'Wydry', 'Zające', 'Wróble', 'Borsuki'],
  opening: {
    whoStarts: 'Kto zaczyna?',
    how: 'Zaczyna drużyna z największą sumą.',
    first: (team) => `Zaczynają ${team}.`,
    tie: (teams) => `${listOf(teams)} mają remis i rzucają jeszcze raz.`,
  },
  toThrow: (team) => `Rzucają ${team}`,
  round: (nth, rounds) => capitalise(round(nth, rounds)),
  queued: (dice) => `Następny rzut: ${dice}`,
  weNeed: (need) => `Szukamy liczby ${need}`,
  teamNeeds: (team, need) => `${team} szukają liczby ${need}.`,
  isItOurs: 'Czy to nasza liczba?',
  canWeMake: 'Ułożymy naszą liczbę?',
  move: {
    toHour: (hour) => `Tak! Na godzinę ${hour}`,
    run: (length) => `Tak! Seria: ${nNumbers(length)}`,
    crossOff: (numbers) => `Tak! Skreślamy ${listOf(numbers)}`,
    miss: 'Nie tym razem',
    stillNeed: (need) => `Dalej szukamy liczby ${need}`,
    last: 'To ostatnia liczba.',
    sameDice: (need) => `Czy te same kostki dadzą ${need}?`,
  },
  forward: {
    total: 'Pokaż sumę',
    check: 'Sprawdź',
    move: 'Pokaż ruch',
    findOut: 'Zobaczmy',
    result: 'Pokaż wynik',
    race: 'Wróć do wyścigu',
  },
  result: {
    alone: (numbers) =>
      `Mamy ${countOf(numbers, 'skreśloną liczbę', 'skreślone liczby', 'skreślonych liczb')}!`,
    hour: (hour) => `Mamy godzinę ${hour}!`,
    draw: 'Remis: wygrywają wszyscy!',
    winner: (team) => `Wygrywają ${team}!`,
    winners: (teams) => `Wygrywają ${listOf(teams)}!`,
    manyWinners: (teams) =>
      `${countOf(teams, 'drużyna wygrywa', 'drużyny wygrywają', 'drużyn wygrywa')} razem!`,
    scores: 'Skreślone liczby',
    partWay: (team) => `Kolejek nie było po równo: ${team} mają jedną niedokończoną.`,
    oneMore: (teams) => `Kolejek nie było po równo: ${listOf(teams)} mają o jedną więcej.`,
    manyHadMore: (teams) =>
      `Kolejek nie było po równo: ${countOf(teams, 'drużyna ma', 'drużyny mają', 'drużyn ma')} o jedną więcej.`,
    choices: 'albo naciśnij „dalej”, by wybrać',
  },
  tally: {
    headline: 'Nasze sumy',
    throws: (throws) => nThrows(throws),
    line: 'Linia pokazuje przewidywania',
    picture: (counts) => `Ile razy wypadła każda suma. ${counts}`,
    pyramid: 'Pokaż piramidę',
  },
  teams: { all: 'Drużyny', needs: 'szukają', down: 'w drodze powrotnej' },
  tools: {
    cancel: 'Anuluj wybrane kostki',
    tally: 'Zliczanie',
    again: 'Jeszcze raz',
    finish: 'Zakończ teraz',
  },
  settings: {
    nameOf: (team) => `Nazwa drużyny ${team}`,
    quick: 'Szybkie tempo: bez pytań',
    keep: 'Zostaw ten wyścig',
    restart: 'Nowy wyścig',
  },
  fitting: (kit, stray) => `rzuty pasujące do kostek (${kit}), a nie ${stray}`,
  saved: { finished: 'zakończony', round },
};

export default words;
