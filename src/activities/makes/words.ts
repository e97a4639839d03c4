import { aNumber, countOf } from '@lib/english';
import { catalogue, listOf } from '@lib/language';

const english = {
  list: {
    ask: 'What numbers can we make?',
    how: 'Use one die, add any two, or add all three.',
    /** The next press, by how many dice it adds. */
    show: ['Show one die', 'Show a pair', 'Show all three'],
    groups: ['One die', 'Two dice', 'All three'],
    showNumbers: 'List the numbers',
    numbers: (numbers: readonly number[]) => listOf(numbers),
    count: (choices: number, different: number) =>
      `${countOf(choices, 'choice')} make ${countOf(different, 'different number')}.`,
  },
  run: {
    ask: (need: number) => `You need ${aNumber(need)}. How far do you get?`,
    tryFor: (number: number) => `Try for ${number}`,
    andNext: 'And the next?',
    nothingMakes: (number: number) => `Nothing makes ${number}.`,
    reaches: (number: number) => `You get to ${number}`,
    reachesAndTurns: (top: number, number: number) => `Up to ${top}, and back to ${number}`,
    miss: 'A miss',
    answer: (ruling: string, makings: readonly string[], missed: number) =>
      `${ruling}${makings.length > 0 ? `: ${makings.join(', ')}` : ''}. Nothing makes ${missed}.`,
  },
  showAll: 'Show all',
  throwAgain: 'Another throw',
  /** Ends "The link’s “throws” setting was ignored: it must be …". */
  acceptsThrow: 'one throw of three dice from 1 to 6, such as 236',
};

declare global {
  interface Catalogues {
    makes: typeof english;
  }
}

export const words = catalogue('makes', english);
