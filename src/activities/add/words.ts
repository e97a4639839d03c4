import { countOf } from '@lib/english';
import { catalogue, listOf } from '@lib/language';

const english = {
  name: 'Add the dice',
  ready: 'Ready? Watch the dice',
  last: 'Last of our sums',
  kind: 'Sums',
  sections: { size: 'By size', strategy: 'By strategy', other: 'Others' },
  kinds: {
    one: 'One die',
    to5: 'Totals to 5',
    to6: 'Totals to 6',
    to10: 'Totals to 10',
    to12: 'Totals to 12',
    to20: 'Totals to 20',
    doubles: 'Doubles',
    nearDoubles: 'Near doubles',
    ten: 'Making ten',
    pastTen: 'Past ten',
    missing: 'Missing number',
    three: 'Three dice',
  },
  ourSums: 'Our sums',
  askMissing: 'Ask for a missing number',
  flash: 'Flash: show the dice briefly, then hide them',
  /** Ends "The link’s “throws” setting was ignored: it must be …". */
  fitting: (dice: number, largest: number, stray: string) =>
    `throws of ${countOf(dice, 'die', 'dice')} from 0 to ${largest}, not ${stray}`,
  saved: {
    list: (sums: string[], more: number) => listOf(more > 0 ? [...sums, `${more} more`] : sums),
    missing: (topic: string) => `${topic} (missing numbers)`,
    asked: (sums: number) => countOf(sums, 'sum'),
  },
};

declare global {
  interface Catalogues {
    add: typeof english;
  }
}

export const words = catalogue('add', english);
