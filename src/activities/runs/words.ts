import { aNumber, countOf } from '@lib/english';
import { catalogue, formatNumber, formatPercent, formatShort } from '@lib/language';
import { isOrdinaryGame, type Kit, type RuleSet } from '@lib/rules';
import { describeKit, describeRules } from '@lib/text';

/** Within a sentence, only Centennial keeps its capital. */
const rulesWithin = (rules: RuleSet): string =>
  describeRules(rules).replace(/^[^C]/, (letter) => letter.toLowerCase());

const english = {
  howLongAGame: 'How long is a whole game?',
  howLongUntil: (need: number) => `How long until ${aNumber(need)}?`,
  whereDidTheyGo: 'Where did the throws go?',
  isItDue: 'Is it due?',
  /** `kit` is given only for unusual dice. */
  waits: (need: number, kit?: Kit) =>
    `Waits for ${aNumber(need)}${kit ? `, with ${describeKit(kit)}` : ''}`,
  soloGames: (rules: RuleSet) =>
    `Solo games${isOrdinaryGame(rules) ? '' : ':'} ${rulesWithin(rules)}`,
  /** `name` is one of the two above. */
  context: (name: string, runs: number) => `${name}. ${countOf(runs, 'run')}`,
  whatShape: 'What shape will the bars make? Where will the tallest be?',
  expect: (mean: number, median: number) =>
    `The line is what to expect: a mean of ${formatShort(mean)} throws, with half over within ${formatNumber(median)}.`,
  firstRun: (throws: number) => `The first run took ${countOf(throws, 'throw')}. Will the next?`,
  averages: (mean: number, median: number) =>
    `The mean was ${countOf(mean, 'throw')}, and half were over within ${formatShort(median)}.`,
  lastBar: (runs: number, throws: number) =>
    `The last bar holds the ${formatNumber(runs)} that took over ${formatNumber(throws)}.`,
  exactMean: (mean: number) => `The exact mean is ${countOf(mean, 'throw')}.`,
  whichTakesMost: 'Which number will take the most throws?',
  tookMost: (need: number, comingDown: boolean, throws: number, share: number) =>
    `The ${need}${comingDown ? ' on the way down' : ''} took the most: ${countOf(throws, 'throw')} a game, or ${formatPercent(share, 0)} of them all.`,
  watchOne: 'Watch one',
  skip: 'Skip to the end',
  runTo: (runs: number) => `Run to ${formatNumber(runs)}`,
  showExpected: 'Show what to expect',
  watchAnother: 'Watch another',
  startAgain: 'Start again',
  watched: {
    clock: 'This run',
    howMany: 'How many throws?',
    beatTheMean: 'Will it beat the mean?',
    guess: 'Have a guess.',
    guessFor: (need: number) => `Have a guess for ${aNumber(need)}.`,
    throwNumber: (number: number) => `Throw ${formatNumber(number)}`,
    onItGoes: 'On it goes…',
    stillNo: (need: number) => `Still no ${need}…`,
    // Each is a large line over a small one.
    finished: (throws: number): [string, string] => [countOf(throws, 'throw'), 'to finish'],
    made: (throws: number, need: number): [string, string] => [
      countOf(throws, 'throw'),
      `to make ${aNumber(need)}`,
    ],
  },
  chart: {
    simulated: 'Simulated',
    missesSoFar: 'Misses so far',
    nextThrowHit: 'Next throw hit',
    spent: (rules: RuleSet) => `Throws spent on each number. ${describeRules(rules)}`,
    numberNeeded: 'Number needed',
    meanThrows: 'Mean throws',
  },
};

declare global {
  interface Catalogues {
    runs: typeof english;
  }
}

export const words = catalogue('runs', english);
