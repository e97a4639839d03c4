import { catalogue } from '@lib/language';

const english = {
  link: 'Link',
  copyLink: 'Copy link',
  copied: 'Copied.',
  copyByHand: 'It is selected, ready for you to copy.',
  code: 'QR code of the link',
  tooLong: 'This link is too long for a QR code that a camera could read.',
  fromFile: 'This copy was opened from a file, so the link works only on this computer.',
  onlyHere: (host: string) =>
    `This copy of the site is at ${host}, which no other device can open.`,
  embed: {
    title: 'Put it in your own page',
    field: 'Code to embed',
    copy: 'Copy code',
    how: 'Paste this into a website or a learning platform. The tool fills its frame.',
  },
  pictures: {
    title: 'A picture for your slides',
    save: 'Save picture',
    saveNamed: (name: string) => `Save picture: ${name}`,
  },
};

declare global {
  interface Catalogues {
    share: typeof english;
  }
}

export const words = catalogue('share', english);
