import { catalogue } from '@lib/language';
import type { Faces } from '@lib/sums';

const WITH = { '1-6': 'with ordinary dice', '0-10': 'with dice from 0 to 10' };

const english = {
  name: 'Find all the ways',
  find: (total: number) => `Find every way to make ${total}`,
  withDice: WITH,
  allFound: (ways: number, faces: Faces) =>
    `${ways > 1 ? `All ${ways} ways` : 'The only way'} ${WITH[faces]}!`,
  left: (ways: number) => `${ways} left to find`,
  another: (found: number) => `${found} found. Is there another?`,
  howMany: 'How many can we find?',
  already: 'We have that one already.',
  /** Each follows a number sentence, such as "2 + 3 = 5". */
  tooSmall: (sum: string) => `${sum}. Look for a bigger total.`,
  tooBig: (sum: string) => `${sum}. Look for a smaller total.`,
  nextTotal: 'Next total',
  showOne: 'Show one',
  findOut: 'Find out',
  total: 'Total',
  make: (total: number) => `Make ${total}`,
  hideLeft: 'Hide how many are left',
  grid: (throws: number) => `The ${throws} throws`,
  found: (dice: string) => `${dice}: found`,
  waysFound: 'Ways found',
  saved: (total: number, faces: Faces) => `Ways to make ${total} ${WITH[faces]}`,
};

declare global {
  interface Catalogues {
    ways: typeof english;
  }
}

export const words = catalogue('ways', english);
