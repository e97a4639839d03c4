import { catalogue, formatNumber } from '@lib/language';
import type { Range } from '@lib/rules';

const notSaved = (subject: string): string =>
  `This browser’s storage is blocked or full, so ${subject} will not be saved. Everything else works.`;

const english = {
  cancel: 'Cancel',
  close: 'Close',
  done: 'Done',
  settings: 'Settings',
  share: 'Share',
  dismiss: 'Dismiss',
  showMore: (count: number) => `Show ${count} more`,
  stillLoading: 'Still loading…',
  /** A name for the sentence below. */
  thisPage: 'This page',
  notLoaded: (name: string) =>
    `${name} could not be loaded. Check your connection, then reload the page.`,
  badNumber: ({ min, max }: Range, kept: number) =>
    `Enter a whole number from ${formatNumber(min)} to ${formatNumber(max)}. Until then it stays at ${formatNumber(kept)}.`,
  language: {
    label: 'Language',
    /** Follows a link to a page that is not translated. */
    inEnglish: '(in English)',
    outOfReach: 'That language needs the internet the first time. Connect, and try again.',
    unchecked: 'Translated by an AI model, and not checked by a native speaker.',
  },
  storage: {
    unavailable: {
      game: notSaved('this game'),
      lesson: notSaved('this lesson'),
      sums: notSaved('these sums'),
      results: notSaved('your class’s results'),
      records: notSaved('new practice and results'),
    },
    damaged:
      'Some saved data was damaged and could not be read. It has been set aside, not erased.',
    newer:
      'Some data was saved by a newer version of this site. It has been set aside, not erased.',
  },
  saves: {
    resume: 'Go back to it',
    forget: 'Forget',
    askForget: 'Forget this one?',
    forgetIt: 'Forget it',
    forGood: (description: string) => `${description}. It cannot be brought back.`,
  },
  rules: {
    finishAt: 'Finish at',
    turnBackAt: 'Turn back at',
    eachTurn: 'Each turn',
    allowDoubleStep: 'Allow the double step',
    stopAfterRounds: 'Stop after a number of rounds',
    rounds: (most: number) => `Rounds (up to ${most})`,
    comeBack: 'Come back down to 1',
    runs: 'Runs: many numbers a throw',
    highestStarts: 'Highest throw starts',
    realDice: 'Real dice: we throw, and tap them in',
    counter: 'Clock face: move a counter by the hour',
  },
  dice: {
    other: 'Other dice and Centennial',
    chosen: (game: string) => `Dice: ${game}`,
    game: 'Game',
    howMany: 'How many dice',
    ownFaces: 'Your own faces',
    facesOf: (die: string) => `${die}’s faces`,
    facesStay: (faces: string) => `Until then it stays as ${faces}.`,
    clockStops: (goal: number) =>
      `These dice cannot make ${goal + 1}, so the clock stops at ${goal}.`,
    noGame: (impossible: number, goal: number, shortest: number) =>
      `These dice cannot make ${impossible}, so a clock to ${goal} cannot be finished. The shortest clock goes to ${shortest}. Until then, the dice stay as they were.`,
  },
  event: { lookFor: 'Look for', total: 'The total', number: 'The number you need' },
};

declare global {
  interface Catalogues {
    ui: typeof english;
  }
}

export const uiWords = catalogue('ui', english);
