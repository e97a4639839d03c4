import * as figure from '@components/guide/figures';
import type { Plan } from '@lib/lesson';
import { curriculumLinks, supportAndStretch, watchFor } from './prose';
import { opening, pairWork, screen, sums, worksheet } from './screens';

export default {
  path: '/teach/ages-4-6/',
  title: 'How many altogether?',
  pageTitle: 'Lesson for ages 4 to 6: How many altogether?',
  description:
    'A 20-minute dice lesson for Reception and kindergarten, on subitising, counting two groups together and ways to make 5.',
  summary: 'Seeing and counting pips, with no reading.',
  ages: [4, 6],
  aim: 'Children see how many pips are on a die without counting, and find how many there are on two dice by counting them all. They need no reading.',
  kit: 'The projector. For each pair: two dice, two crayons and a sheet of [clocks to 6](/print/clock-6/).',
  game: 'Make 1 to 6 in order, one number per throw. The number can be on either die, or be both dice together.',
  opening: opening('How many altogether?', 'throw:3.1'),
  steps: [
    {
      id: 'quick-look',
      title: 'A quick look',
      minutes: 3,
      notes:
        'One die shows for a moment, then hides. Children hold up that many fingers. Use “Flash again” as often as they like, then show the answer. There are five. Welcome “two and two” as warmly as “four”.',
      ask: 'How many did you see? How did you see it?',
      screens: [sums({ sums: 'one', flash: 1, picture: 'pips' }, 5)],
    },
    {
      id: 'count-together',
      title: 'Count them together',
      minutes: 4,
      notes:
        'The first throw is [3,2]. Invite a child to tap the row of counters, once for each pip, while everyone counts. Show the answer. Then press “Swap the addends”, so that the dice change places. Two more throws follow.',
      ask: 'How many blue? How many amber? How many altogether? Now they have swapped, is it still the same?',
      answer: '3 and 2 make 5, either way round.',
      screens: [sums({ sums: 'to5', throws: '32,13,21', picture: 'pips' }, 3)],
    },
    {
      id: 'one-team',
      title: 'All on one team',
      minutes: 5,
      notes: `The whole class goes round to 6 together. One press throws; wait for thumbs up or down; the next press shows the move. It takes about ${figure.soloThrows({ goal: 6 }, 0)} throws. If time runs short, “Finish now” celebrates how far you got.`,
      ask: 'Which number do we need? Can you see it on a die? What if we put the dice together?',
      screens: [
        screen('race', { teams: 1, goal: 6, rounds: 'none', pace: 'quick', picture: 'pips' }),
      ],
    },
    {
      id: 'in-pairs',
      title: 'Real dice, in pairs',
      minutes: 5,
      notes:
        'Each child has a clock. They take turns to throw, and colour in their number when they make it. The partner checks. Whoever has coloured most when you call time wins.',
      ask: 'Show me where your number is. What do you need next?',
      screens: [
        pairWork(
          'Play with a partner',
          [
            ['clock:3.6', 'Which number is next?'],
            ['throw:3.1', 'Throw, and look for it'],
            ['clock:4.6,pencil', 'Colour it in'],
          ],
          { say: 'I need …', timer: 5 },
        ),
      ],
      pages: [{ label: 'Print clocks to 6', path: '/print/clock-6/' }],
    },
    {
      id: 'make-five',
      title: 'Ways to make 5',
      minutes: 2,
      notes:
        'Back on the carpet, children show five on two hands. Tap each way they offer on the grid, or press forward to show one.',
      ask: 'Has anyone made five a different way? Why can the dice not show five and none?',
      answer: `There are ${figure.waysToTotal(5)} ways. No face of a die is empty.`,
      screens: [screen('ways', { total: 5 }, 1)],
    },
    {
      id: 'exit-question',
      title: 'Exit question',
      minutes: 1,
      notes:
        'Show [2,2] as the children line up. Note who counts from 1, who counts on from 2, and who just knows.',
      ask: 'How many altogether? How do you know?',
      answer: '4.',
      screens: [sums({ facts: '2.2', picture: 'pips' })],
    },
  ],
  sections: [
    watchFor(
      '**Counting a pip twice, or missing one.** Have the child touch each pip as they say its number.',
      '**Starting again at 1 on the second die.** Count it with them, and lean on the join: “three… four, five”.',
      '**Recounting when asked “so how many?”** They do not yet trust the last number said. Circle both dice with a finger and repeat it.',
      '**Colouring any number that comes up.** Put a counter on the one they need.',
    ),
    supportAndStretch(
      '**Support.** Play with one die, and match its pattern to the pips on the clock sheet. Build each throw with cubes in two colours.',
      '**Stretch.** Cover the bigger die, say its number, and count on. Or try a [level 1 worksheet](/print/worksheet/?level=1).',
    ),
    curriculumLinks(
      '**England, Reception:** recognising up to 5 without counting; how numbers to 10 are made up.',
      '**Common Core:** K.CC.B.4–5 (counting to say how many); K.CC.A.2 (counting on); K.OA.A.1–5 (adding within 10, and splitting a number into pairs).',
    ),
  ],
  practice: 'facts=1.1,2.1,1.2,2.2,3.1,1.3,3.2,2.3,4.1,1.4',
  worksheet: worksheet('level=1'),
  next: 'counting-on',
} satisfies Plan;
