import { catalogue, listOf } from '@lib/language';

const english = {
  lookAtDice: 'Look at the dice',
  coverOne: 'Cover one up',
  throwDice: 'Throw the dice',
  nextThrow: 'Next throw',
  tip: 'The green button, Space or a clicker moves on a step.',
  flashAgain: 'Flash again',
  countNext: 'Count the next pip',
  picture: 'Picture',
  bestPicture: 'Best for each sum',
  look: 'Dots or numerals',
  looks: {
    dots: 'Dots',
    larger: 'Larger as a numeral',
    numerals: 'Numerals',
    cover: 'Larger gets covered',
  },
  swap: 'Swap the addends',
  mark: 'Come back to this',
  marked: 'One to come back to',
  dice: 'Numbers',
  faces: { '1-6': '1 to 6', '0-10': '0 to 10' },
  settings: 'Settings',
  /** For a screen reader. A die with no value is hidden. */
  seen: {
    values: (values: readonly (number | undefined)[]) =>
      listOf(values.map((value) => value ?? 'hidden')),
    thrown: (values: string) => `Dice: ${values}`,
    unthrown: 'Dice, not yet thrown',
    covered: (die: string) => `${die}, covered`,
    hidden: (die: string) => `${die}, hidden`,
    shows: (die: string, face: number) => `${die} shows ${face}`,
    countable: (die: string, face: number) => `${die} shows ${face}. Count a pip`,
  },
  choosing: {
    title: 'Choose dice',
    tapKnown: 'Tap the die that the class will see.',
    tapKnownAndTotal: 'Tap the die that the class will see, then the total.',
    replaces: 'These take the place of the dice on the table.',
    comesNext: 'These will be the next throw.',
    total: 'The total',
  },
};

declare global {
  interface Catalogues {
    sums: typeof english;
  }
}

export const words = catalogue('sums', english);
