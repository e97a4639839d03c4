import type { Plan } from '@lib/lesson';
import { supportAndStretch, watchFor } from './prose';
import { opening, pairWork, sums, worksheet, worksheetAndAnswers, worksheetSlide } from './screens';

export default {
  path: '/teach/week/counting-on/',
  title: 'Counting on',
  pageTitle: 'Week 2, day 1: Counting on',
  description:
    'A 25-minute Year 1 lesson on adding 1, 2 and 3 by counting on from the larger number, with a covered die and a number line.',
  summary: '7 + 2',
  ages: [5, 7],
  week: 2,
  day: 1,
  aim: 'Children stop counting every dot. They hold the larger number in their head, and count on from it.',
  kit: 'The projector. For each pair: two dice and a cup. For each child: an [adding 2 worksheet](/print/worksheet/?family=add2).',
  worked: { fact: [7, 2], family: 'add2' },
  opening: opening('Counting on', 'line:7.2'),
  steps: [
    {
      id: 'quick-look',
      title: 'A quick look',
      minutes: 3,
      notes:
        'One die shows for a moment, then hides. Children hold up that many fingers. There are five.',
      ask: 'Did you need to count? How did you know?',
      screens: [sums({ sums: 'one', flash: 1, picture: 'pips' }, 5)],
    },
    {
      id: 'cover',
      title: 'Cover it, and count on',
      minutes: 6,
      notes:
        'The first sum is 5 + 1. After a look, one press covers the larger die, so its dots cannot be counted. Everyone taps their head and says “five”, then counts on with fingers. Press on to show the start, and then the hops. Next come 6 + 2, 4 + 2 and 8 + 1.',
      ask: 'How many dots are hiding? What is the next number you say?',
      screens: [sums({ facts: '5.1,6.2,4.2,8.1', look: 'cover', picture: 'line' })],
    },
    {
      id: 'larger-first',
      title: 'Start from the larger',
      minutes: 6,
      notes:
        'Now the small number comes first: 2 + 7, 1 + 9, 3 + 6 and 2 + 8. The larger die is a numeral. The number line stays bare until the class has chosen where to start. On one answer, press “Swap the addends”, and see that the total stays the same.',
      ask: 'Would you rather do seven hops, or two? Will we land in the same place?',
      answer: 'Two hops are quicker, and both ways land on 9.',
      screens: [
        // The step's own title would tell them where to start.
        sums({
          facts: '2.7,1.9,3.6,2.8',
          look: 'larger',
          picture: 'line',
          title: 'Choose where to start',
        }),
      ],
    },
    {
      id: 'in-pairs',
      title: 'Under the cup',
      minutes: 8,
      notes:
        'One child throws two dice, says the larger number and puts the cup over it. The partner counts on. Lift the cup and check. After three turns each, they start the worksheet.',
      ask: 'Which die will you hide? Why that one?',
      answer: 'The larger, because that leaves fewer to count.',
      screens: [
        pairWork(
          'Under the cup',
          [
            ['throw:5.2', 'Throw two dice'],
            ['cup:5,dice:_.2', 'Hide the larger'],
            ['say:5.6.7/fingers:2', 'Count on'],
          ],
          { say: 'I start at …, and land on …', timer: 4 },
        ),
        worksheetSlide('I start at …, and land on …', 4),
      ],
      pages: worksheetAndAnswers('family=add2'),
    },
    {
      id: 'exit-question',
      title: 'Exit question',
      minutes: 2,
      notes:
        'The board shows 2 + 9 in numerals. Each child whispers the total to you before you press on. Note who starts from 9, who from 2, and who from 1.',
      ask: 'What is 2 + 9?',
      answer: '11.',
      screens: [sums({ facts: '2.9', look: 'numerals', picture: 'line' })],
    },
  ],
  sections: [
    watchFor(
      '**Counting the starting number.** For 6 + 2 they say “six, seven”. Have them jump along a floor track: standing still is not a hop.',
      '**Going back to 1.** They do not yet trust the hidden number. Let them peep, count it, and cover it again.',
    ),
    supportAndStretch(
      '**Children who cannot read yet.** Use the same two actions every time: tap your head, then fingers up. They can answer by pointing at the number line. Keep to [adding 1, with dots](/classroom/?activity=add&family=add1), and do the first line of the worksheet together.',
      '**Stretch.** [Find how many hops are missing](/classroom/?activity=add&facts=7.2,9.3,8.4,6.3&ask=missing&picture=line). Ask what happens when you [add 0](/classroom/?activity=add&family=add0).',
      '**Afterwards.** A few minutes of [practice at adding 2](/practise/?family=add2). Tomorrow: [doubles](/teach/week/doubles/).',
    ),
  ],
  practice: 'family=add2',
  worksheet: worksheet('family=add2'),
  next: 'doubles',
} satisfies Plan;
