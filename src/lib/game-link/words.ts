import { catalogue } from '@lib/language';
import type { LIMITS } from '@lib/rules';

const english = {
  /** What a link's setting must be. */
  accepts: {
    kit: ({ dice, sides, face }: typeof LIMITS) =>
      `up to ${dice.max} dice, each with ${sides.min} to ${sides.max} faces from ${face.min} to ${face.max}, such as 6,6,6 or 0-9,0-9 or 1.2.2.3,6`,
    playableKit: (goal: number, impossible: number) =>
      `dice that can make every number up to ${goal}, and these cannot make ${impossible}`,
    goal: (lowest: number, highest: number) =>
      `from ${lowest} to ${highest}, because these dice cannot make ${highest + 1}`,
    doubleStep: 'used with two dice, and with neither runs nor coming back down',
    throws: (most: number) =>
      `up to ${most} throws, with a digit a die (12,34,66) or with dots (10.7)`,
    throwsOf: (dice: string, stray: string) => `throws of ${dice}, not ${stray}`,
  },
  clockStops: (highest: number) =>
    `The clock stops at ${highest}, because these dice cannot make ${highest + 1}.`,
};

declare global {
  interface Catalogues {
    gameLink: typeof english;
  }
}

export const words = catalogue('gameLink', english);
