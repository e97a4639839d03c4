import { formatNumber, formatPercent } from '@lib/language';
import { describeKit, describeRules } from '@lib/text';
import { nRuns, nThrows, nThrowsGenitive, nThrowsLocative } from '../grammar';

const words: Catalogues['runs'] = {
  howLongAGame: 'Ile trwa cała gra?',
  howLongUntil: (need) => `Ile czekamy na ${need}?`,
  whereDidTheyGo: 'Na co poszły rzuty?',
  isItDue: 'Czy już pora na trafienie?',
  waits: (need, kit) => `Oczekiwanie na ${need}${kit ? ` (${describeKit(kit)})` : ''}`,
  soloGames: (rules) => `Gry w pojedynkę. ${describeRules(rules)}`,
  context: (name, runs) => `${name}. ${nRuns(runs)}`,
  whatShape: 'Jaki kształt utworzą słupki? Gdzie będzie najwyższy?',
  expect: (mean, median) =>
    `Linia to przewidywania: średnio ${nThrows(mean)}, a połowa prób mieści się w ${nThrowsLocative(median)}.`,
  firstRun: (throws) => `Pierwsza próba zajęła ${nThrows(throws)}. A następna?`,
  averages: (mean, median) =>
    `Średnia to ${nThrows(mean)}, a połowa prób mieści się w ${nThrowsLocative(median)}.`,
  lastBar: (runs, throws) => `Ostatni słupek to ${nRuns(runs)} powyżej ${nThrowsGenitive(throws)}.`,
  exactMean: (mean) => `Dokładna średnia to ${nThrows(mean)}.`,
  whichTakesMost: 'Która liczba zajmie najwięcej rzutów?',
  tookMost: (need, comingDown, throws, share) =>
    `Najwięcej zajęła liczba ${need}${comingDown ? ' w drodze powrotnej' : ''}: ${nThrows(throws)} na grę, czyli ${formatPercent(share, 0)} wszystkich.`,
  watchOne: 'Obejrzyj próbę',
  skip: 'Przejdź do końca',
  runTo: (runs) => `Próbuj do ${formatNumber(runs)}`,
  showExpected: 'Pokaż przewidywania',
  watchAnother: 'Obejrzyj kolejną',
  startAgain: 'Od nowa',
  watched: {
    clock: 'Ta próba',
    howMany: 'Ile rzutów?',
    beatTheMean: 'Czy pobije średnią?',
    guess: 'Zgadnijcie.',
    guessFor: (need) => `Zgadnijcie dla liczby ${need}.`,
    throwNumber: (number) => `Rzut ${formatNumber(number)}`,
    onItGoes: 'Gramy dalej…',
    stillNo: (need) => `Wciąż nie ma ${need}…`,
    finished: (throws) => [nThrows(throws), 'na całą grę'],
    made: (throws, need) => [nThrows(throws), `na liczbę ${need}`],
  },
  chart: {
    simulated: 'Symulacja',
    missesSoFar: 'Pudła do tej pory',
    nextThrowHit: 'Trafienie w następnym rzucie',
    spent: (rules) => `Rzuty zużyte na każdą liczbę. ${describeRules(rules)}`,
    numberNeeded: 'Szukana liczba',
    meanThrows: 'Średnio rzutów',
  },
};

export default words;
