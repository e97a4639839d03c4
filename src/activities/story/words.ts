import { catalogue } from '@lib/language';

const english = {
  name: 'Number stories',
  begin: 'Tell a story',
  menus: {
    unknown: {
      label: 'Ask for',
      names: {
        total: 'The total',
        second: 'The second part',
        first: 'The first part',
        mixed: 'Each in turn',
      },
    },
    cast: {
      label: 'About',
      names: { mixed: 'Each in turn', ducks: 'Ducks', rabbits: 'Rabbits', fish: 'Fish' },
    },
    story: {
      label: 'Story',
      names: { change: 'First, then, now', together: 'Two parts together', mixed: 'Both kinds' },
    },
  },
  retell: 'Tell the story to your partner.',
  whichIsWhich: 'Are we looking for a part, or the whole?',
  asSentence: 'What does each number stand for?',
  makes: (first: number, second: number) => `${first} and ${second} make ${first + second}.`,
  forward: {
    tell: 'Go on',
    ask: 'Ask the question',
    parts: 'Show the parts',
    sentence: 'Write it',
    answer: 'Show the answer',
    next: 'Next story',
  },
};

declare global {
  interface Catalogues {
    story: typeof english;
  }
}

export const words = catalogue('story', english);
