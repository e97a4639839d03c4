import { catalogue, formatNumber } from '@lib/language';
import type { Range } from '@lib/rules';

const english = {
  /** `accepts` names what was wanted, such as "a whole number from 1 to 12" or "list or counter". */
  linkProblem: (setting: string, accepts: string) =>
    `The link’s “${setting}” setting was ignored: it must be ${accepts}.`,
  accepts: {
    whole: ({ min, max }: Range) =>
      `a whole number from ${formatNumber(min)} to ${formatNumber(max)}`,
    text: (longest: number) => `one line of plain text, of 1 to ${longest} characters`,
    either: (one: string, other: string) => `${one}, or ${other}`,
  },
  screenMaySleep:
    'This browser cannot keep the screen on. Lengthen Auto-Lock or the screen timeout in the device’s settings. If it does sleep, the lesson keeps its place.',
  storageLapses:
    'Safari, and any browser on an iPad or iPhone, erases what a site has saved once it has been used for seven days without a visit here. To prevent that, choose Share, then Add to Home Screen, and work from that icon. It starts empty, so do it first.',
};

declare global {
  interface Catalogues {
    platform: typeof english;
  }
}

export const platformWords = catalogue('platform', english);
