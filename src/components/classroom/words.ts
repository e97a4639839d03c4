import { catalogue } from '@lib/language';

const english = {
  activity: 'Activity',
  guests: { glance: 'Quick looks', story: 'Number stories', families: 'Fact families' },
  lastRace: 'Last race',
  continue: 'Continue',
  continueSave: (save: string) => `Continue: ${save}`,
  earlier: 'Earlier lessons',
  leftOff: 'Where we left off',
  unfinished: 'Unfinished races',
  byClicker: 'With a clicker, press back to choose one.',
  readAloud: 'Read aloud',
  noVoice: 'This device has no English voice of its own.',
  lessons: 'Lessons',
};

declare global {
  interface Catalogues {
    classroom: typeof english;
  }
}

export const words = catalogue('classroom', english);
