import { catalogue } from '@lib/language';

const english = { ready: 'Ready?' };

declare global {
  interface Catalogues {
    dealing: typeof english;
  }
}

export const words = catalogue('dealing', english);
