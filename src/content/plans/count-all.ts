import type { Plan, Screen } from '@lib/lesson';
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

/** Dice over an empty sentence, and then the sentence. */
function writeIt(blue: number, amber: number): Screen[] {
  const [dice, total] = [`${blue}.${amber}`, blue + amber];
  return [
    slide('Write the sentence', `dice:${dice}/write:?.?.?`, {
      answer: `${blue} + ${amber} = ${total}`,
    }),
    slide('Is yours the same?', `dice:${dice}/write:${dice}.${total}`),
  ];
}

export default {
  path: '/teach/week/count-all/',
  title: 'Count all, and write it',
  pageTitle: 'Week 1, day 3: Count all, and write it',
  description:
    'A 30-minute Year 1 lesson on counting two groups together and writing the number sentence, with the plus and equals signs.',
  summary: '4 + 2 = 6',
  ages: [5, 7],
  week: 1,
  day: 3,
  aim: 'Children count two parts together, write the number sentence, and say what each number and sign stands for.',
  kit: 'The projector. For each child: a small whiteboard and a [level 1 worksheet](/print/worksheet/?level=1). For each pair: two dice and twelve counters in two colours.',
  opening: opening('Count all, and write it', 'dice:4.2/write:4.2.6'),
  steps: [
    {
      id: 'warm-up',
      title: 'Quick looks',
      minutes: 3,
      notes: 'Three ten frames. After each, the class says yesterday’s sentence about the parts.',
      ask: 'What are the parts? What is the whole?',
      screens: [quickLooks('Quick looks', { show: 'frames', facts: '5.1,5.3,5.2' })],
    },
    {
      id: 'count-them',
      title: 'Count them all',
      minutes: 7,
      notes:
        'Invite a child to tap the row of counters, once for each pip, while everyone counts. The count goes straight on from blue to amber. Do 3 + 2, 4 + 3 and 2 + 6.',
      ask: 'What was the last number we said? What does it tell us?',
      answer: 'The last number is how many there are altogether.',
      screens: [sums({ facts: '3.2,4.3,2.6', picture: 'pips' })],
    },
    {
      id: 'write-it',
      title: 'Write the sentence',
      minutes: 6,
      notes:
        'Read the first sentence together, pointing from each number to its die. Say “equals”, and explain it as “is the same amount as”. For the next two throws, children write the sentence on their boards before you show it.',
      ask: 'Where is the 4 in the picture? Where is the 6? What does the plus sign tell us to do?',
      answer: 'The 4 is the blue die, and the 6 is all the pips. Plus puts the parts together.',
      screens: [
        slide('Say it with me', 'dice:4.2/write:4.2.6', { say: '4 add 2 equals 6' }),
        ...writeIt(5, 2),
        ...writeIt(3, 3),
      ],
    },
    {
      id: 'in-pairs',
      title: 'Throw, count, write',
      minutes: 11,
      notes:
        'One child throws, and lays out a counter for each pip. The partner counts them all and writes the sentence. They swap after each throw. Press on when it is time for the worksheet.',
      ask: 'Read me your sentence. Show me each number in your counters.',
      screens: [
        pairWork(
          'Throw, count, write',
          [
            ['throw:3.4', 'Throw two dice'],
            ['frame:3.4', 'Count them all'],
            ['write:3.4.7', 'Write the sentence'],
          ],
          { say: '… add … equals …', timer: 6 },
        ),
        worksheetSlide('… add … equals …', 5),
      ],
      pages: worksheetAndAnswers('level=1'),
    },
    {
      id: 'exit-question',
      title: 'Exit question',
      minutes: 3,
      notes: 'Children write the sentence for 5 + 3, and hold up their boards together.',
      ask: 'Which of your numbers is the whole?',
      answer: '8.',
      screens: writeIt(5, 3),
    },
  ],
  sections: [
    watchFor(
      '**Starting again from 1 at the second die.** Push the counters into one row before counting.',
      '**Counting a pip twice, or missing one.** Have them move each counter as they count it.',
      '**Counting again when asked “how many?”** They do not yet trust the last number. Cover the counters, and ask again.',
    ),
    supportAndStretch(
      '**Children who cannot read yet.** Let them build the sentence from numeral and sign cards. Keep to [totals up to 5](/classroom/?activity=add&sums=to5&picture=pips).',
      '**Stretch.** Give a sentence, and have them draw its dice. Can they find the total without counting the first die at all?',
      '**Afterwards.** Tomorrow: [either order](/teach/week/either-order/).',
    ),
  ],
  practice: 'facts=3.2,4.3,2.6,4.2,5.2,3.3,5.3',
  worksheet: worksheet('level=1'),
  next: 'either-order',
} satisfies Plan;
