import { catalogue } from '@lib/language';

const english = {
  controls: 'Teacher’s controls',
  back: 'Back',
  more: 'More',
  leave: 'Leave',
  finished: 'Finished',
  whatToExpect: 'What to expect',
  fullScreen: 'Full screen',
  noFullScreen: 'Full screen is not allowed here. Try your browser’s own menu.',
  blank: 'The screen is blank. Bring it back',
  blankHint: 'Forward carries on. Back shows choices.',
  /** The headings under More. */
  groups: {
    now: 'Right now',
    what: 'What to ask',
    picture: 'How it looks',
    lesson: 'The lesson',
    screen: 'This screen',
  },
  choices: {
    title: 'What next?',
    how: 'Back points to the next one. Forward chooses it.',
    carryOn: 'Carry on',
  },
  keys: {
    tool: 'Keys',
    title: 'Keys and clickers',
    list: [
      { does: 'Step forward', keys: ['Page Down', 'Right', 'Down', 'Space', 'Enter'] },
      { does: 'Step back', keys: ['Page Up', 'Left', 'Up'] },
      { does: 'Blank the screen', keys: ['B', 'Full stop'] },
      { does: 'Full screen', keys: ['F'] },
      { does: 'This list', keys: ['?'] },
    ],
    choices: 'Choices, such as Finish now',
    blankThenBack: 'Blank, then step back',
    lessonChoices: 'Choices, such as Skip this step',
    blank: 'Blank the screen',
    letters: 'Use the letter keys (B, F, ? and full stop)',
  },
  /** Ends "The link’s “present” setting was ignored: it must be …". */
  viewName: 'the name of a view',
};

declare global {
  interface Catalogues {
    stage: typeof english;
  }
}

export const stageWords = catalogue('stage', english);
