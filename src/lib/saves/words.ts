import { catalogue } from '@lib/language';

const english = {
  today: (time: string) => `today at ${time}`,
  yesterday: (time: string) => `yesterday at ${time}`,
};

declare global {
  interface Catalogues {
    saves: typeof english;
  }
}

export const words = catalogue('saves', english);
