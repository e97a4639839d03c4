import { catalogue } from '@lib/language';

const english = {
  name: 'Fact families',
  menus: {
    total: {
      label: 'Write the total',
      names: { mixed: 'Sometimes first', last: 'Always last', first: 'Always first' },
    },
  },
  askWhole: 'What is the whole?',
  parts: (first: number, second: number) => `The parts are ${first} and ${second}.`,
  whole: (whole: number) => `The whole is ${whole}`,
  sayOne: 'Can you say an adding sentence?',
  sayOneTurned: 'Can you say an adding sentence that starts with the whole?',
  adds: (one: number, other: number) => `${one} add ${other} equals ${one + other}`,
  addsTurned: (one: number, other: number) => `${one + other} equals ${one} add ${other}`,
  swap: 'Now swap the parts.',
  sameSwapped: 'It is a double, so swapping the parts changes nothing.',
  sameWhole: 'The whole is still the same.',
  askLeft: (whole: number, gone: number) => `What is ${whole} take away ${gone}?`,
  whichPart: 'Take away one part. Which part is left?',
  leaves: (whole: number, gone: number) => `${whole} take away ${gone} equals ${whole - gone}`,
  otherPart: 'The other part is left.',
  family: 'One picture gives four sentences.',
  familyOfDouble: 'A double gives only two sentences.',
  forward: {
    whole: 'Show the whole',
    write: 'Write it',
    takeAway: 'Take a part away',
    answer: 'Show the answer',
  },
};

declare global {
  interface Catalogues {
    families: typeof english;
  }
}

export const words = catalogue('families', english);
