import { formatNumber, formatPercent, formatShort } from '@lib/language';
import { describeKit, describeRules } from '@lib/text';
import { countOf, throwCount } from '../grammar';

const words: Catalogues['runs'] = {
  howLongAGame: 'Combien dure une partie ?',
  howLongUntil: (need) => `Combien de lancers pour un ${need} ?`,
  whereDidTheyGo: 'Où sont passés les lancers ?',
  isItDue: 'Doit-il se rattraper ?',
  waits: (need, kit) => `Attentes du ${need}${kit ? `, avec ${describeKit(kit)}` : ''}`,
  soloGames: (rules) =>
    `Parties en solo : ${describeRules(rules).replace(/^(?!Centennial|Round)./, (letter) => letter.toLowerCase())}`,
  context: (name, runs) => `${name}. ${countOf(runs, 'essai')}`,
  whatShape: 'Quelle forme auront les barres ? Où sera la plus haute ?',
  expect: (mean, median) =>
    `La courbe montre la théorie : ${throwCount(mean)} en moyenne, et ${formatNumber(median)} ou moins pour la moitié des essais.`,
  firstRun: (throws) => `Le premier essai a pris ${throwCount(throws)}. Et le suivant ?`,
  averages: (mean, median) =>
    `La moyenne est de ${throwCount(mean)}, et la moitié des essais en ont pris ${formatShort(median)} ou moins.`,
  lastBar: (runs, throws) =>
    `La dernière barre compte ${countOf(runs, 'essai')} de plus de ${throwCount(throws)}.`,
  exactMean: (mean) => `La moyenne exacte est de ${throwCount(mean)}.`,
  whichTakesMost: 'Quel nombre prendra le plus de lancers ?',
  tookMost: (need, comingDown, throws, share) =>
    `Le ${need}${comingDown ? ' du retour' : ''} en a pris le plus : ${throwCount(throws)} par partie, soit ${formatPercent(share, 0)} des lancers.`,
  watchOne: 'Voir un essai',
  skip: 'Aller à la fin',
  runTo: (runs) => `Aller à ${formatNumber(runs)}`,
  showExpected: 'Voir la théorie',
  watchAnother: 'En voir un autre',
  startAgain: 'Recommencer',
  watched: {
    clock: 'Cet essai',
    howMany: 'Combien de lancers ?',
    beatTheMean: 'Plus vite que la moyenne ?',
    guess: 'Devine.',
    guessFor: (need) => `Devine, pour le ${need}.`,
    throwNumber: (number) => `Lancer ${formatNumber(number)}`,
    onItGoes: 'Ça continue…',
    stillNo: (need) => `Toujours pas de ${need}…`,
    finished: (throws) => [throwCount(throws), 'pour finir'],
    made: (throws, need) => [throwCount(throws), `pour faire ${need}`],
  },
  chart: {
    simulated: 'Simulation',
    missesSoFar: 'Ratés jusqu’ici',
    nextThrowHit: 'Lancer suivant réussi',
    spent: (rules) => `Lancers pour chaque nombre. ${describeRules(rules)}`,
    numberNeeded: 'Nombre cherché',
    meanThrows: 'Lancers en moyenne',
  },
};

export default words;
