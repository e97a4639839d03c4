import { catalogue } from '@lib/language';

const english = {
  ready: 'This device is ready for offline use.',
  allSaved: 'Every page, game and sheet is saved in this browser.',
  partlyReady: 'This device is only partly ready for offline use.',
  notSaved: (files: number, example: string) =>
    `${files === 1 ? example : `${files} files, such as ${example},`} could not be saved. Reload to try again. If this stays, a web filter may be in the way, or the device may be full.`,
  pageNotSaved: 'This page is not saved on this device',
  connect: 'Connect to the internet, and reload it.',
  needsInternet: 'This device needs the internet for this site.',
  noCopy:
    'The browser cannot keep a copy here. That takes an https address, and a window that is not private.',
};

declare global {
  interface Catalogues {
    offline: typeof english;
  }
}

export const words = catalogue('offline', english);
