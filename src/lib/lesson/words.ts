import { catalogue, listOf } from '@lib/language';

const english = {
  begin: 'Begin',
  next: 'Next',
  nextStep: 'Next step',
  finish: 'Finish',
  backToLesson: 'Back to the lesson',
  place: (step: number, steps: number) => `Step ${step} of ${steps}`,
  end: 'End of the lesson',
  tools: {
    oneMore: 'One more sum',
    moveOn: 'Move on from this screen',
    skip: 'Skip this step',
    goTo: 'Go to a step',
    step: (number: number, title: string) => `${number}. ${title}`,
    tablets: 'Send to tablets',
    again: 'Start the lesson again',
    resume: (step: number) => `Carry on from step ${step}`,
    notes: 'Notes',
    plan: 'Leave the lesson',
  },
  nextLesson: (title: string) => `Next lesson: ${title}`,
  marked: (sums: string[], more: number) =>
    `Come back to ${listOf(more > 0 ? [...sums, `${more} more`] : sums)}`,
  howTo:
    'Forward goes on. The clicker’s blank button, or B, shows choices such as skipping a step.',
  resumed: 'This is where you left off.',
  blocked:
    'The browser blocked the notes window. Allow pop-ups for this site (look at the end of the address bar), then press Notes again. Or read the plan on paper or a phone.',
  opening: 'Opening the lesson…',
  choose: 'Choose a lesson',
  about: ([youngest, oldest]: readonly number[], minutes: number, week?: number, day?: number) =>
    `${day ? `Week ${week}, day ${day}, ages` : 'Ages'} ${youngest} to ${oldest}, ${minutes} minutes`,
  teach: 'Back to Teach',
  unknown: (name: string) => `There is no lesson called “${name}”.`,
  failed: 'The lesson could not be loaded. Check your connection, then reload the page.',
};

declare global {
  interface Catalogues {
    lesson: typeof english;
  }
}

export const words = catalogue('lesson', english);
