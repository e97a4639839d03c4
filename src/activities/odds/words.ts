import { aNumber, capitalise, countOf, formFor } from '@lib/english';
import { catalogue, formatNumber, formatPercent, formatShort } from '@lib/language';

// A list of `lines`, `titles` or `presses` has one entry for each beat of its part, in order.
const english = {
  yourGuess: 'Your guess',
  justShow: 'Just show me',
  showAnswer: 'Show the answer',
  startAgain: 'Start again',
  newDice: 'Try it again',
  right: (guess: string) => `You said “${guess}”, and you were right.`,
  wrong: (guess: string, answer: string) => `You said “${guess}”, but it is “${answer}”.`,
  /** Starts the sentence "… could not be loaded". */
  explorer: 'The explorer',
  scrollOn: 'Have a guess, or scroll on for the answer.',
  rightOption: (option: string) => `${option}: the answer`,
  throwMore: (throws: number) => (throws === 1 ? 'Throw the dice' : `Throw ${throws} more`),
  allThrows: (throws: number) => `All ${throws} throws`,
  count: (ways: number, throws: number) => `${ways} of ${throws}`,
  /** Names a picture for a screen reader. */
  picture: (title: string, line: string) => `${title}. ${line}`,
  recap: {
    said: (guess: string) => `You said: ${guess}`,
    none: 'No guess',
    score: (right: number, guesses: number) =>
      guesses === 0
        ? 'You have made no guesses yet. Each question leads back to its part.'
        : `You made ${countOf(guesses, 'guess', 'guesses')}, and ${right} ${formFor(right, 'was', 'were')} right.`,
    truth: (answer: string) => `Answer: ${answer}`,
  },
  squares: {
    headline: 'Where will the dice land?',
    filled: (squares: number) => `${countOf(squares, 'square')} filled`,
    start: 'The blue die picks the row, and the amber die picks the column.',
    one: (blue: number, amber: number) =>
      `Blue ${blue} and amber ${amber}: row ${blue}, column ${amber}.`,
    some: (throws: number) => `That is ${throws} throws, and each has found its square.`,
    fill: 'Fill every square',
    full: (throws: number, squares: number) =>
      `Full, after ${throws} throws. There are ${squares} squares, and nowhere else to land.`,
  },
  white: {
    ask: 'With two white dice, which comes up more often?',
    options: ['Double 1', 'Neither', 'A 1 and a 2'],
    twoToOne: 'Two squares against one',
    lines: [
      'Most dice are not blue and amber. Does that change anything?',
      'Paint cannot change how a die lands. Every square is still there.',
      'A 1 and a 2 has two squares, though on a table they look alike. Double 1 has only one.',
      'They were two throws all along. A 1 and a 2 comes up twice as often as double 1.',
    ],
    presses: ['Paint them white', 'Find the squares', 'Wash the paint off'],
  },
  ones: {
    ask: 'How many of the 36 throws show a 1?',
    titles: ['6 in the row', '6 in the row, 6 in the column'],
    lines: [
      'Either die will do.',
      'Six throws have a blue 1.',
      'Six have an amber 1. But look at the corner: it is in both.',
    ],
    counted: (ways: number) => `Double 1 is only one throw. Count it once, and there are ${ways}.`,
    presses: ['Light the row', 'Light the column', 'Count them'],
  },
  cliff: {
    ask: (one: number, two: number, three: number) =>
      `A 1 has ${one} ways, a 2 has ${two}, a 3 has ${three}. How many has a 7?`,
    title: (need: number, ways: number, throws: number) => `Need ${need}: ${ways} of ${throws}`,
    slider: 'The number you need',
    sliderAt: (need: number, ways: number) => `${need}: ${countOf(ways, 'way')}`,
    dieOnly: (need: number, ways: number) =>
      `${ways} throws show ${aNumber(need)}. Slide along the clock to see the other numbers.`,
    both: (need: number, shown: number, totals: number) =>
      `${shown} throws show ${aNumber(need)}, and ${totals} more ${formFor(totals, 'adds', 'add')} up to it.`,
    edge: (need: number, ways: number) =>
      `The cliff! No die shows ${aNumber(need)}, so the row and column go. Only ${ways} throws are left.`,
    totalOnly: (need: number, ways: number) =>
      `${capitalise(aNumber(need))} must be the total, and only ${countOf(ways, 'throw')} ${formFor(ways, 'makes', 'make')} it.`,
    next: 'Next number',
  },
  pyramid: {
    ask: 'Which total comes up most often?',
    options: ['6', '7', 'All alike'],
    titles: ['Every throw, with its total', 'Stacked by total', 'The second half of the clock'],
    start: 'Forget the single dice for a moment, and just add.',
    stacked: (ways: number) => `The same throws make a pyramid. The 7 is tallest, with ${ways}.`,
    farSide: 'From 7 to 12 you walk down its far side, losing one throw at each step.',
    presses: ['Let them fall', 'Light 7 to 12'],
  },
  wait: {
    ask: (throws: number) =>
      `One throw in ${throws} is a 12. Half of all players get it within how many throws?`,
    thrown: (throws: number) => countOf(throws, 'throw'),
    start: 'You need a double six. How long will you wait?',
    missed: (throws: number) => `${countOf(throws, 'miss', 'misses')} so far. Keep going.`,
    made: (throws: number) =>
      `Double six! It took you ${countOf(throws, 'throw')}. Was that lucky?`,
    others: 'Let 100 others try',
    everyone: (others: number) => `You and ${others} others`,
    among: (own: number, slower: number, others: number) =>
      `Each bar is one wait. Yours was ${countOf(own, 'throw')}, and ${slower} of the ${others} waited longer.`,
    median: (here: number, exact: number) =>
      `The middle wait is the median: ${here} here, and ${exact} in the long run.`,
    mean: (here: number, exact: number, median: number) =>
      `In the long run half are done by ${median}, but the long waits pull the mean up to ${exact}. Here it is ${formatShort(here)}.`,
    presses: ['Find the middle', 'Find the mean'],
    you: (throws: number) => `You: ${throws}`,
    medianAt: (throws: number) => `Median: ${throws}`,
    meanAt: (throws: number) => `Mean: ${formatShort(throws)}`,
    longest: (throws: number) => `Longest: ${throws}`,
    quickest: 'quickest',
    slowest: 'slowest',
  },
  due: {
    ask: (misses: number) => `After ${misses} misses in a row, a 12 is…`,
    options: ['More likely', 'As likely', 'Less likely'],
    title: (players: number) => `Two crowds of ${formatNumber(players)} players`,
    start: 'Place your bet. Then everyone in two crowds throws once, and each 12 is a dot.',
    fresh: (hits: number, players: number) =>
      `${hits} of the ${formatNumber(players)} fresh players threw a 12. Will the unlucky ones do better?`,
    unlucky: (fresh: number, unlucky: number) =>
      `${fresh} against ${unlucky}. In crowds this small, luck alone often makes a gap of ten or twenty.`,
    settled: (fresh: number, unlucky: number, exact: number) =>
      `${formatPercent(fresh)} against ${formatPercent(unlucky)}. The chance is ${formatPercent(exact)} for both, and any gap is luck. It is never due.`,
    presses: ['Fresh crowd, throw', 'Unlucky crowd, throw', 'Ten times as many'],
    freshCrowd: 'First throw',
    unluckyCrowd: (misses: number) => `After ${misses} misses`,
    twelves: (hits: number) => countOf(hits, 'twelve'),
  },
  game: {
    ask: 'Which takes more throws: all of 1 to 6, or the 12 alone?',
    options: ['1 to 6', 'Neither', 'The 12'],
    title: 'The mean wait for each number',
    whole: (throws: number) => `One game: ${formatShort(throws)} throws`,
    start: 'A game is twelve waits, one after another.',
    quick: 'The first six are quick: about two or three throws each.',
    slow: 'Past the cliff, the fewer the ways, the longer the wait.',
    joined: (firstHalf: number, last: number) =>
      `On average, all of 1 to 6 take ${formatShort(firstHalf)} throws. The 12 alone takes ${last}.`,
    presses: ['Wait for 1 to 6', 'Wait for 7 to 12', 'Lay them end to end'],
  },
  lead: {
    ask: (you: number, rival: number) =>
      `You need the ${you}, and your rival the ${rival}. About how often do you win?`,
    inTen: (games: number) => `${games} in 10`,
    title: 'Your chance of winning',
    start: 'Your rival throws next. Guess, then move either player.',
    standing: (you: number, rival: number, chance: number) =>
      `You need ${you}. Your rival needs ${rival}, and throws next. You win ${formatPercent(chance)} of such games.`,
    show: 'Show the chance',
    move: 'Move the players',
    names: ['You', 'Rival'],
    sliders: ['You need', 'Rival needs'],
  },
};

declare global {
  interface Catalogues {
    odds: typeof english;
  }
}

export const words = catalogue('odds', english);
