import { countOf } from '@lib/english';
import { catalogue } from '@lib/language';

const english = {
  untitled: 'Hands up',
  yes: 'Yes',
  no: 'No',
  counted: (options: (readonly [string, number])[]) =>
    options.map(([label, hands]) => `${label}: ${countOf(hands, 'hand')}.`).join(' '),
  handsFor: (label: string) => `Hands for ${label}`,
  oneMore: (label: string) => `${label}: one more`,
  oneFewer: (label: string) => `${label}: one fewer`,
  then: 'Then',
  now: 'Now',
  count: 'Count by clicker',
  addHand: 'Add a hand',
  moveOn: 'Move on',
  backMovesOn: (label: string) => `Forward adds a hand. Back moves on to “${label}”.`,
  backFinishes: 'Forward adds a hand. Back finishes counting.',
  takeOff: 'Take a hand off',
  finish: 'Finish counting',
  again: 'Vote again',
  lastVote: 'Back to the last vote',
  // These end "The link’s “option1” setting was ignored: it must be …".
  givenWith: (setting: string) => `given with “${setting}”`,
  oneOfSeveral: 'one of at least two options',
};

declare global {
  interface Catalogues {
    vote: typeof english;
  }
}

export const words = catalogue('vote', english);
