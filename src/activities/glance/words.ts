import { countOf } from '@lib/english';
import { catalogue, listOf } from '@lib/language';

const english = {
  name: 'Quick looks',
  begin: 'Begin',
  menus: {
    show: { label: 'Show', names: { dots: 'Scattered dots', frames: 'Ten frames' } },
    most: { label: 'How many', names: { to5: 'Up to 5', to10: 'Up to 10' } },
  },
  watch: 'Eyes on the card',
  howMany: 'How many did you see?',
  noCounting: 'Show it on your fingers.',
  howSeen: 'How did you see it?',
  lookForParts: 'Look for smaller groups inside it.',
  count: (dots: number) => (dots === 1 ? 'There is 1' : `There are ${dots}`),
  makes: (first: number, second: number) => `${first} and ${second} make ${first + second}.`,
  allAtOnce: 'You can see it all at once.',
  covered: 'A card, face down',
  /** For someone who cannot see the picture. */
  picture: (inFrame: boolean, groups: readonly number[]) =>
    `${inFrame ? 'A ten frame' : 'A card'} with ${listOf(groups.map((dots) => countOf(dots, 'dot')))}`,
  forward: {
    flash: 'Quick look',
    again: 'Look again',
    answer: 'Show the answer',
    next: 'Next card',
  },
};

declare global {
  interface Catalogues {
    glance: typeof english;
  }
}

export const words = catalogue('glance', english);
