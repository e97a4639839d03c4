import { formatNumber, formatPercent, formatShort } from '@lib/language';
import { describeKit, describeRules } from '@lib/text';
import { countOf, thePercent, throwCount } from '../grammar';

const words: Catalogues['runs'] = {
  howLongAGame: '¿Cuánto dura una partida?',
  howLongUntil: (need) => `¿Cuánto tarda en salir el ${need}?`,
  whereDidTheyGo: '¿En qué se fueron las tiradas?',
  isItDue: '¿Ya toca?',
  waits: (need, kit) => `Esperas del ${need}${kit ? `, con ${describeKit(kit)}` : ''}`,
  soloGames: (rules) =>
    `Partidas en solitario: ${describeRules(rules).replace(/^[^C]/, (letter) => letter.toLowerCase())}`,
  context: (name, runs) => `${name}. ${countOf(runs, 'prueba')}`,
  whatShape: '¿Qué forma tendrán las barras? ¿Dónde estará la más alta?',
  expect: (mean, median) =>
    `La línea es lo esperado: una media de ${throwCount(mean)}, y la mitad termina en ${formatNumber(median)} o menos.`,
  firstRun: (throws) => `La primera prueba duró ${throwCount(throws)}. ¿Y la siguiente?`,
  averages: (mean, median) =>
    `La media fue de ${throwCount(mean)}, y la mitad terminó en ${formatShort(median)} o menos.`,
  lastBar: (runs, throws) =>
    `La última barra incluye ${countOf(runs, 'prueba')} de más de ${throwCount(throws)}.`,
  exactMean: (mean) => `La media exacta es de ${throwCount(mean)}.`,
  whichTakesMost: '¿Qué número llevará más tiradas?',
  tookMost: (need, comingDown, throws, share) =>
    `El ${need}${comingDown ? ' de vuelta' : ''} fue el que más tardó: ${throwCount(throws)} por partida, ${thePercent(formatPercent(share, 0))} de todas.`,
  watchOne: 'Ver una',
  skip: 'Saltar al final',
  runTo: (runs) => `Probar hasta ${formatNumber(runs)}`,
  showExpected: 'Ver lo esperado',
  watchAnother: 'Ver otra',
  startAgain: 'Volver a empezar',
  watched: {
    clock: 'Esta prueba',
    howMany: '¿Cuántas tiradas?',
    beatTheMean: '¿Tardará menos que la media?',
    guess: 'Adivina.',
    guessFor: (need) => `Adivina cuántas para el ${need}.`,
    throwNumber: (number) => `Tirada ${formatNumber(number)}`,
    onItGoes: 'Y sigue…',
    stillNo: (need) => `Aún no sale el ${need}…`,
    finished: (throws) => [throwCount(throws), 'para terminar'],
    made: (throws, need) => [throwCount(throws), `para sacar el ${need}`],
  },
  chart: {
    simulated: 'Simulado',
    missesSoFar: 'Fallos hasta ahora',
    nextThrowHit: 'Acierto en la siguiente',
    spent: (rules) => `Tiradas para cada número. ${describeRules(rules)}`,
    numberNeeded: 'Número buscado',
    meanThrows: 'Media de tiradas',
  },
};

export default words;
