import { catalogue, rich, type Markup } from '@lib/language';

const english = {
  links: 'In this file',
  heading: 'The two-dice race from 1 to 12',
  preview:
    'If this message stays, save the file and open it in a web browser with JavaScript switched on. A preview cannot run it.',
  absent: 'That page is not in this file',
  rules:
    'Cross off 1 to 12 in order. Up to 6, either die or the total counts. After that, only the total.',
  about: (link: Markup) =>
    rich`This file needs no internet. What you do is saved in this browser, not in the file, so it stays on this computer. The rules and sheets are on ${link('the full site')}.`,
  views: {
    lesson: {
      label: 'Lessons',
      note: 'A whole lesson on the projector, on one button.',
      heading: 'A lesson on the projector',
    },
    classroom: {
      label: 'Classroom',
      note: 'A team race and adding, for the projector.',
      heading: 'Round the Clock in the classroom',
    },
    practice: {
      label: 'Practise',
      note: 'Twelve sums for one child, with no reading.',
      heading: 'Practise adding',
    },
    mine: { label: 'Your lessons', note: 'Your own sums and words, in a lesson.' },
    records: {
      label: 'Your class',
      note: 'Which sums are shaky, and for whom.',
      heading: 'Which sums are shaky?',
    },
    game: {
      label: 'Play',
      note: 'Against the computer, or with up to six people.',
      heading: 'Play Round the Clock',
    },
    young: {
      label: 'With a young child',
      note: 'Big dice, an animal each, and a race to 6.',
      heading: 'Play with a young child',
    },
    explorer: { label: '36 throws', note: 'Why a 6 is easy and a 12 is not.' },
  },
};

declare global {
  interface Catalogues {
    singleFile: typeof english;
  }
}

export const words = catalogue('singleFile', english);
