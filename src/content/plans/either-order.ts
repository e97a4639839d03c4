import type { Plan } from '@lib/lesson';
import { supportAndStretch, watchFor } from './prose';
import {
  opening,
  pairWork,
  quickLooks,
  slide,
  sums,
  worksheet,
  worksheetAndAnswers,
  worksheetSlide,
} from './screens';

const TURNED = 'facts=4.1,1.4,5.2,2.5,3.4,4.3,6.2,2.6';

export default {
  path: '/teach/week/either-order/',
  title: 'Either order',
  pageTitle: 'Week 1, day 4: Either order, the same total',
  description:
    'A 30-minute Year 1 lesson on commutativity: swap two dice over, and the total stays the same.',
  summary: '2 + 5 and 5 + 2',
  ages: [5, 7],
  week: 1,
  day: 4,
  aim: 'Children find that swapping the parts leaves the whole alone, and use one sum to answer its turn-around without counting.',
  kit: `The projector. For each pair: two dice of different colours, and a small whiteboard. For each child: a [turn-around worksheet](/print/worksheet/?${TURNED}).`,
  opening: opening('Either order', 'dice:5.2/dice:2.5'),
  steps: [
    {
      id: 'warm-up',
      title: 'Quick looks',
      minutes: 3,
      notes:
        'Four cards. The second has the first one’s groups the other way round, and the fourth has the third’s. Say nothing about it, and see who notices.',
      ask: 'What is the same about those two cards? What is different?',
      screens: [quickLooks('Quick looks', { facts: '3.1,1.3,2.3,3.2' })],
    },
    {
      id: 'swap',
      title: 'Swap them over',
      minutes: 8,
      notes:
        'Count 4 + 2 together. When 2 + 4 comes, take guesses before anyone counts, then count to check. Do the same with 1 + 6 and 6 + 1. On any answer, “Swap the addends” makes the dice change places.',
      ask: 'Will the total be more, less or the same? Why?',
      answer: 'The same. No pip has been added, and none taken away.',
      screens: [sums({ facts: '4.2,2.4,1.6,6.1', picture: 'pips' })],
    },
    {
      id: 'always',
      title: 'Does it always work?',
      minutes: 4,
      notes:
        'Children show 3 on one hand and 5 on the other, then cross their arms. Then try numbers that are too big for fingers: the board gives one sentence, and asks for its turn-around.',
      ask: 'How can you know, without counting?',
      answer: 'The parts are the same, so the whole is still 15.',
      screens: [
        slide('Cross your arms. How many now?', 'fingers:8', { answer: 'Still 8.' }),
        slide('Can you tell without counting?', 'write:9.6.15/write:6.9.?', { answer: '15.' }),
        slide('The same parts, the same whole', 'write:9.6.15/write:6.9.15'),
      ],
    },
    {
      id: 'in-pairs',
      title: 'One throw, two sentences',
      minutes: 12,
      notes:
        'Partners face each other with the dice in a row between them, so each sees a different die on the left. Both write what they see, and compare totals. Press on when it is time for the worksheet, where they can join up the sums that match.',
      ask: 'Did you need to count twice? Which throws give only one sentence?',
      answer: 'No. A double reads the same from both sides.',
      screens: [
        pairWork(
          'One throw, two sentences',
          [
            ['throw:5.2', 'Throw two dice'],
            ['write:5.2.7', 'You write it one way'],
            ['write:2.5.7', 'Your partner swaps it'],
          ],
          { say: '… add … is the same as … add …', timer: 7 },
        ),
        worksheetSlide('… add … is the same as … add …', 5),
      ],
      pages: worksheetAndAnswers(TURNED),
    },
    {
      id: 'exit-question',
      title: 'Exit question',
      minutes: 3,
      notes: 'Work out 6 + 3 together. Then show 3 + 6, and watch who answers without counting.',
      ask: 'What is the total? How did you know so quickly?',
      answer: '9, because they are the same two parts.',
      screens: [sums({ facts: '6.3,3.6', picture: 'parts' })],
    },
  ],
  sections: [
    watchFor(
      '**Counting the second sum from the start.** Let them, then ask what they notice. Next time, ask for a guess first.',
      '**Moving the total too,** as in 7 + 2 = 5. Only the parts change places. Check it against the dice.',
      '**Thinking that the sum with the larger number first is larger.** Make both from cubes, and stand them side by side.',
    ),
    supportAndStretch(
      '**Children who cannot read yet.** Build a stick of cubes in two colours, say its parts, turn it over, and say them again. Keep to [totals up to 5](/classroom/?activity=add&facts=2.1,1.2,3.1,1.3,3.2,2.3&picture=pips).',
      '**Stretch.** Which is quicker to count, 1 + 8 or 8 + 1? That is where [next week](/teach/week/counting-on/) begins.',
      '**Afterwards.** Tomorrow: [games day](/teach/week/games-to-6/).',
    ),
  ],
  practice: TURNED,
  worksheet: worksheet(TURNED),
  next: 'games-to-6',
} satisfies Plan;
