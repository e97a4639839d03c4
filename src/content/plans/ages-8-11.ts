import * as figure from '@components/guide/figures';
import type { Plan } from '@lib/lesson';
import { CENTENNIAL_RULES } from '@lib/rules';
import { curriculumLinks, supportAndStretch, watchFor } from './prose';
import { opening, pairWork, screen, slide, vote } from './screens';

const BOARD = { label: 'Print the board', path: '/print/centennial/' };
const CANDIDATES = [['1'], ['6'], ['7'], ['12']] as const;
const ways = (need: number): number => figure.waysToMake(need, CENTENNIAL_RULES);
const THROWS = figure.outcomesOf(CENTENNIAL_RULES);

export default {
  path: '/teach/ages-8-11/',
  title: 'What can three dice make?',
  pageTitle: 'Lesson for ages 8 to 11: What can three dice make?',
  description:
    'A 50-minute lesson for Key Stage 2 or grades 3 to 5, on mental addition and listing every possibility with three dice, ending in a team race at Centennial.',
  summary: 'Finding every possibility, then a race at Centennial.',
  ages: [8, 11],
  aim: 'Pupils find every number that a throw of three dice can make, and explain how they know that none is missing. Then they add at speed in a race.',
  kit: 'The projector, and a mini-whiteboard each. For each pair: three dice, of different colours if you can, and a [Centennial board](/print/centennial/) with two counters.',
  game: '[Centennial](/centennial/): make 1 up to 12, then back down to 1. Use one die, any two added, or all three. One throw can make several numbers in a row.',
  opening: opening('What can three dice make?', 'throw:4.1.5'),
  steps: [
    {
      id: 'one-throw',
      title: 'One throw, many numbers',
      minutes: 7,
      notes:
        'The board shows [2,3,6]. Pupils write every number they can make from one die, two or all three. Collect them before you press on. Each press then shows one choice, in order, and the last lists the numbers.',
      ask: 'What numbers can we make? How do you know that you have them all?',
      answer: `${figure.numbersMadeBy([2, 3, 6])}. Three single dice, three pairs, and all three: seven choices.`,
      screens: [screen('makes', { throws: 236 })],
    },
    {
      id: 'list-them',
      title: 'List them in order',
      minutes: 8,
      notes: `Pairs throw their own dice, and list the seven choices in the same order each time. Then press on to [3,3,3], which makes only ${figure.numbersMadeBy([3, 3, 3])}.`,
      ask: 'Why do some throws make fewer than seven different numbers? Over all throws, what are the smallest and the largest? Is any number between them impossible?',
      answer:
        'Two choices can make the same number. The smallest is 1 and the largest 18, and none between is impossible.',
      screens: [
        pairWork(
          'List them in order',
          [
            ['dice:_._.5/dice:4.1', 'Throw three dice'],
            ['choices', 'One die, two dice, all three'],
            ['cards:1.4.5/cards:6.9.10', 'List the different numbers'],
          ],
          { say: 'We have them all, because …', timer: 5 },
        ),
        screen('makes', { throws: 333 }),
        slide('Over all throws, what are the smallest and largest numbers?', 'dice:?.?.?', {
          line: 'Is any number between them impossible?',
          answer: '1 and 18. None is.',
        }),
      ],
    },
    {
      id: 'best-throw',
      title: 'The best first throw',
      minutes: 9,
      notes:
        'Pairs place the dice by hand, to make 1, 2, 3 and on as far as they can without a gap. Many will find [1,2,3], which reaches 6. Leave them to find [1,2,4], which reaches 7. Press on only when they have, because the next screen shows it.',
      ask: 'Could any throw reach 8?',
      answer: 'No. There are only seven choices.',
      screens: [
        pairWork(
          'Find the best first throw',
          [
            ['dice:_._.?/dice:?.?', 'Choose what the dice show'],
            ['cards:1.2.3/arrow,cards:?', 'Make 1, 2, 3 … with no gap'],
          ],
          { say: 'Our throw gets to …', timer: 6, answer: '1, 2 and 4, which reaches 7.' },
        ),
        screen('makes', { throws: 124, need: 1 }),
        slide('Could any throw reach 8?', 'dice:?.?.?,arrow,cards:8', {
          answer: 'No. There are only seven choices.',
        }),
      ],
    },
    {
      id: 'easiest',
      title: 'Which number is easiest?',
      minutes: 6,
      notes: `Take a vote on the easiest and then the hardest of the numbers from 1 to 12. The board offers four of them. Then look: on each grid, walk through a few throws and choose “Show all”. Of the ${THROWS} throws, ${ways(6)} make a 6, ${ways(7)} make a 7, and only ${ways(12)} make a 12.`,
      ask: 'Why is 7 so much harder than 6?',
      answer: 'No die shows a 7.',
      screens: [
        vote(
          'easiest',
          'Which number is easiest to make?',
          CANDIDATES,
          `6, with ${ways(6)} of the ${THROWS} throws.`,
        ),
        vote(
          'hardest',
          'Which number is hardest to make?',
          CANDIDATES,
          `12, with ${ways(12)} of the ${THROWS} throws.`,
        ),
        screen('walk', { game: 'centennial', need: 6 }),
        screen('walk', { game: 'centennial', need: 12 }),
        slide('Why is 7 so much harder than 6?', 'cards:6.7', {
          line: `${ways(6)} throws make a 6, but only ${ways(7)} make a 7.`,
          answer: 'No die shows a 7.',
        }),
      ],
    },
    {
      id: 'race',
      title: 'The race',
      minutes: 16,
      notes:
        'Foxes and Owls race for eight rounds, and whoever gets further wins. At each throw, everyone writes how far the throwing team can go, with a sum for each number. Then show it. With time to spare, pairs play on their boards, and claim what their partner overlooks.',
      ask: 'Which dice make it? Can the same throw make the next number too?',
      screens: [screen('race', { game: 'centennial', teams: 2, rounds: 8 })],
      pages: [BOARD],
    },
    {
      id: 'exit-question',
      title: 'Exit question',
      minutes: 4,
      notes: 'Pupils answer on their own whiteboards. Then check it on screen, a number at a time.',
      ask: 'You need a 5 on the way up, and throw [1,5,6]. How far do you get? Show each number.',
      answer: 'To 7: the 5, the 6, and 1 + 6. Nothing makes 8.',
      screens: [screen('makes', { throws: 156, need: 5 })],
    },
  ],
  sections: [
    watchFor(
      '**Missing the outside pair.** They add neighbouring dice only. Have them move the dice into a triangle.',
      '**Using a die twice in one sum.** A single 4 cannot make 4 + 4. It can be used again for the next number.',
      '**Stopping at the first hit.** Make “and the next?” a habit.',
    ),
    supportAndStretch(
      '**Support.** Draw seven boxes to fill: three for single dice, three for pairs, one for all three. Let them slide the dice together as they add.',
      '**Stretch.** How many choices would four dice give? (15.) What would their best first throw be, if a die could show any number? (1, 2, 4 and 8.) Then [try other dice](/what-if/).',
    ),
    curriculumLinks(
      '**England, Key Stage 2:** mental addition; working systematically to find all the possibilities.',
      '**Common Core:** keeps up 2.OA.B.2 (fluent adding), and prepares for 7.SP.C.8 (listing the outcomes of compound events).',
    ),
  ],
  worksheet: BOARD,
} satisfies Plan;
