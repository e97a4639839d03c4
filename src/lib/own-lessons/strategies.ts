// How each kind of sum is taught, for a lesson that is made from a class's shaky sums.
import type { Fact, Family, Picture } from '@lib/addition';

export interface Strategy {
  readonly title: string;
  readonly families: readonly Family[];
  /** What it rests on, which makes the best warm-up. */
  readonly needs: readonly Family[];
  readonly picture: Picture;
  readonly look?: string;
  /** Where every total is the same, the total is no question. */
  readonly missing?: boolean;
  readonly notes: string;
  readonly ask: string;
  readonly kit: string;
  readonly pairs: string;
  readonly say: string;
  readonly watchFor: string;
  /** What pairs do, shown with one of the sums: a picture and its caption. */
  panels(larger: number, smaller: number): (readonly [string, string])[];
  answer(larger: number, smaller: number): string;
}

const COUNTERS = 'ten counters in each of two colours';

export const STRATEGIES: readonly Strategy[] = [
  {
    title: 'Counting on',
    families: ['add1', 'add2', 'rest10'],
    needs: ['add1', 'add2'],
    picture: 'line',
    look: 'larger',
    notes:
      'The larger die is a numeral, so it cannot be counted. Everyone taps their head and says it, then counts on with fingers. Press on to show the start, and then the hops.',
    ask: 'Where shall we start? What is the next number you say?',
    kit: 'a number line to 20, and a counter',
    pairs:
      'One child picks a sum from the sheet, and puts the counter on its larger number. The partner counts on.',
    say: 'I start at …, and land on …',
    watchFor:
      '**Counting the starting number**, which leaves them one short. Standing still is not a hop.',
    panels: (larger, smaller) => [
      [`cards:${larger}.${smaller}`, 'Pick a sum'],
      [`say:${larger}`, 'Say the larger'],
      [`fingers:${smaller}`, 'Count on'],
    ],
    answer: (larger, smaller) => `Start at ${larger}, and count on ${smaller}.`,
  },
  {
    title: 'Using doubles',
    families: ['doubles5', 'near10', 'doubles20'],
    needs: ['doubles5', 'doubles20'],
    picture: 'rows',
    notes:
      'The counters make two matching rows. On a near double, one press draws a box round the double, and the next adds the counter that is left over. Have the class say the double first.',
    ask: 'Which double can you see? Is there one left over?',
    kit: COUNTERS,
    pairs:
      'One child picks a sum from the sheet, and builds it in two rows. The partner finds the double, and says the total.',
    say: 'I can see double …',
    watchFor:
      '**Doubling the larger number, then adding 1.** Cover the counter that has no partner.',
    panels: (larger, smaller) => [
      [`cards:${smaller}.${larger}`, 'Pick a sum'],
      [`rows:${smaller}.${larger}`, 'Build it in two rows'],
      [`rows:${smaller}.${smaller}/say:${2 * smaller}`, 'Find the double'],
    ],
    answer: (larger, smaller) => `Double ${smaller}${larger > smaller ? ', and 1 more' : ''}.`,
  },
  {
    title: 'Partners to ten',
    families: ['partners'],
    needs: ['partners', 'doubles5', 'add1'],
    picture: 'frames',
    missing: true,
    notes:
      'Each is asked as a missing number, with its counters in a ten frame. Children put up that many fingers, and look at those still down. Show the answer, and say the pair together.',
    ask: 'How many gaps? How many more make ten?',
    kit: 'ten counters and a cup',
    pairs:
      'One child hides some of the ten counters under the cup. The partner looks at the rest, and says how many are hiding.',
    say: '… and … make ten',
    watchFor:
      '**Adding the ten to the number they can see.** Point to the frame: “Ten is all of it. How much is missing?”',
    panels: (larger, smaller) => [
      ['counters:10', 'Start with 10'],
      [`cup:?/counters:${larger}`, 'Hide some. How many?'],
      [`lift:${smaller}`, 'Lift, and check'],
    ],
    answer: (larger, smaller) => `${larger} and ${smaller} fill the frame.`,
  },
  {
    title: 'Ten and some more',
    families: ['add10'],
    needs: ['add10', 'partners'],
    picture: 'frames',
    notes:
      'One frame is full, so nobody needs to count it. Say each one together as “ten and … more”, and write its total as you say it.',
    ask: 'Do we need to count the full frame? How many more are there?',
    kit: `two ten frames, and ${COUNTERS}`,
    pairs:
      'Pairs keep one frame full. One child puts some counters in the other, and the partner says the total without counting the ten.',
    say: 'Ten and … makes …',
    watchFor:
      '**Hearing 13 as 30, or writing it as 31.** Lay a card with the 3 over the 0 of a 10.',
    panels: (_, smaller) => [
      ['frame:10', 'Fill a frame'],
      [`frame:10/frame:0.${smaller}`, 'Add some more'],
      [`say:${10 + smaller}`, 'Say the total'],
    ],
    answer: (_, smaller) => `A full ten, and ${smaller} more.`,
  },
  {
    title: 'Adding nothing',
    families: ['add0'],
    needs: ['add0', 'add1'],
    picture: 'parts',
    notes:
      'One part is empty. Act it out: hold the counters in one hand, then open the other, which has none.',
    ask: 'Did any more come? So has the number changed?',
    kit: 'ten counters and a cup',
    pairs:
      'One child lays out some counters, and hides one or none under the cup. Lift it. The partner says the total.',
    say: '… and no more is still …',
    watchFor:
      '**Answering 0, or one more.** They expect adding to change the number. Show the empty hand again.',
    panels: (larger) => [
      [`counters:${larger || 4}`, 'Lay some out'],
      ['lift:0', 'Any more?'],
      [`say:${larger || 4}`, 'Say the total'],
    ],
    answer: () => 'Adding 0 changes nothing.',
  },
  {
    title: 'Bridging ten',
    families: ['bridging'],
    needs: ['partners', 'add10'],
    picture: 'frames',
    notes:
      'A press marks the gap in the fuller frame. Each press after it moves one counter across, until the ten is full. Have the class say “ten and …” before you show the total.',
    ask: 'How many will move? How many will stay?',
    kit: `two ten frames, and ${COUNTERS}`,
    pairs:
      'One child picks a sum from the sheet, and builds it in two frames. The partner fills the ten, and says the total.',
    say: 'Ten and … makes …',
    watchFor:
      '**Filling the ten, then adding the whole number again.** Ask where the counters that moved came from.',
    panels: (larger, smaller) => [
      [`cards:${larger}.${smaller}`, 'Pick a sum'],
      [`frame:${larger}/frame:0.${smaller}`, 'Build it'],
      [
        `frame:${larger}.${10 - larger}/frame:0.${larger + smaller - 10}.${10 - larger}`,
        'Fill the ten',
      ],
    ],
    answer: (larger, smaller) =>
      `Move ${10 - larger} to fill the ten, which leaves ${larger + smaller - 10}.`,
  },
];

export const largerFirst = (fact: Fact): [number, number] => [Math.max(...fact), Math.min(...fact)];
