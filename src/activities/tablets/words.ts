import { catalogue } from '@lib/language';

const english = {
  headline: 'Practise on a tablet',
  code: 'A code that opens practice',
  point: 'Point the camera at the code',
  findYourself: 'Then tap your name or number',
  classCode: (code: string) => `Class ${code}`,
  noClass: 'No class is set up, so each tablet counts as one child.',
  sameNetwork: 'The tablets must be on this network.',
  noCode: {
    title: 'There is no code to scan',
    device: 'This copy of the site opens only on this computer.',
    file: 'This copy is a file, with no web address for a tablet to open.',
    instead: 'Open the lesson from the site’s web address, or use the worksheet.',
  },
};

declare global {
  interface Catalogues {
    tablets: typeof english;
  }
}

export const words = catalogue('tablets', english);
