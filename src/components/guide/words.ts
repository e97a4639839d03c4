import { catalogue, rich, type Drawn } from '@lib/language';

const english = {
  need: (number: Drawn) => rich`Need ${number}`,
  ways: {
    caption: (from: number, to: number) => `Every throw that makes ${from} to ${to}`,
    range: (from: number, to: number) => `${from} to ${to}`,
    making: (need: number) => `Making ${need}`,
    count: (ways: Drawn, outcomes: number) => rich`${ways} of ${outcomes}`,
    single: (throws: number) => `${throws} on a die`,
    total: (throws: number) => `${throws} as a total`,
  },
  table: {
    caption: 'Each number’s chance and wait, in throws. They are the same under either rule.',
    need: 'Need',
    ways: (outcomes: number) => `Ways of ${outcomes}`,
    chance: 'Chance',
    mean: 'Mean wait',
    median: 'Median wait',
  },
};

declare global {
  interface Catalogues {
    guide: typeof english;
  }
}

export const words = catalogue('guide', english);
