import { countOf } from '@lib/english';
import { catalogue, formatNumber } from '@lib/language';

const english = {
  theDie: 'The mystery die',
  fairOrLoaded: 'Fair or loaded?',
  throwToFindOut: 'Is this die fair, or is one face more likely? Throw it to find out.',
  isThatLuck: 'Is that luck?',
  timeToVote: 'Time to vote. Hands up for fair. Hands up for loaded. How sure are you?',
  isFair: 'The die is fair',
  isLoaded: (face: number, times: 2 | 3) =>
    `Loaded: the ${face} is ${times === 2 ? 'twice' : 'three times'} as likely`,
  votedRight: 'Your vote was right.',
  votedWrong: { fair: 'You voted fair.', loaded: 'You voted loaded.' },
  classVote: 'The class’s vote',
  votes: { fair: 'Fair', loaded: 'Loaded' },
  throws: (throws: number) => countOf(throws, 'throw'),
  throwTo: (throws: number) => `Throw to ${formatNumber(throws)}`,
  vote: 'Vote',
  showTruth: 'Show the truth',
  more: (throws: number) => `${formatNumber(throws)} more`,
  voteNow: 'Vote now',
  newDie: 'New die',
  chart: { face: 'Face', thrown: 'Thrown' },
};

declare global {
  interface Catalogues {
    mystery: typeof english;
  }
}

export const words = catalogue('mystery', english);
