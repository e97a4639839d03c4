import { aNumber } from '@lib/english';
import { catalogue } from '@lib/language';

const english = {
  you: 'You',
  place: (number: number, throws: number) => `Throw ${number} of ${throws}`,
  ask: (need: number) => `You need ${aNumber(need)}. Does this count?`,
  answers: 'Your answer',
  yes: 'It counts',
  no: 'It doesn’t',
  right: 'That’s it.',
  wrong: 'Not quite.',
  next: 'Next throw',
  again: 'Start again',
  play: 'Play a game',
  /** For each throw: what is said before the answer, and the rule that it shows. */
  throws: {
    die: {
      before: 'Make the numbers 1 to 12, in order.',
      rule: 'Your number on either die is a hit. Cross it off.',
    },
    miss: {
      before: 'It is your turn again.',
      rule: 'No 2, so it is a miss. Nothing happens, and you cannot save the 3 for later.',
    },
    total: {
      before: 'A few turns later…',
      rule: 'No die shows a 5, but 2 and 3 make 5. The total is a hit too.',
    },
    seven: {
      before: 'Half-way round, and no die goes up to 7.',
      rule: 'A miss: 9 is too many. From 7 on, only the exact total will do.',
    },
    twelve: {
      before: 'One number to go.',
      rule: 'Only a double six makes 12. Cross it off first, and you have won!',
    },
  },
};

declare global {
  interface Catalogues {
    minute: typeof english;
  }
}

export const words = catalogue('minute', english);
