import { aNumber } from '@lib/english';
import { catalogue } from '@lib/language';

const english = {
  untitled: 'Look and think',
  quoted: (sentence: string) => `“${sentence}”`,
  startTimer: (minutes: number) => `Start ${aNumber(minutes)}-minute timer`,
  stopTimer: 'Put the timer away',
  timeLeft: (minutes: number) =>
    minutes ? `Timer: up to ${minutes} min left` : 'Timer: time is up',
  /** Ends "The link’s “caption2” setting was ignored: it must be …". */
  givenWith: (setting: string) => `given with “${setting}”`,
};

declare global {
  interface Catalogues {
    slide: typeof english;
  }
}

export const words = catalogue('slide', english);
