import { catalogue } from './catalogue';

const english = {
  under: (percent: string) => `under ${percent}`,
  over: (percent: string) => `over ${percent}`,
};

declare global {
  interface Catalogues {
    numbers: typeof english;
  }
}

export const words = catalogue('numbers', english);
