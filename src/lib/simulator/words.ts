import { catalogue } from '@lib/language';

const english = {
  /** What a link's setting must be. "clock" is the setting's own word, and is never translated. */
  accepts: {
    need: 'a number on the clock, or clock',
    needUpTo: (highest: number) => `a whole number from 1 to ${highest}, or clock`,
  },
};

declare global {
  interface Catalogues {
    simulator: typeof english;
  }
}

export const words = catalogue('simulator', english);
