import type { Plan } from '@lib/lesson';
import { supportAndStretch, watchFor } from './prose';
import {
  opening,
  pairWork,
  slide,
  sums,
  worksheet,
  worksheetAndAnswers,
  worksheetSlide,
} from './screens';

export default {
  path: '/teach/week/doubles/',
  title: 'Doubles and near doubles',
  pageTitle: 'Week 2, day 2: Doubles and near doubles',
  description:
    'A 25-minute Year 1 lesson on doubles to 10 + 10, and on using a double to add two neighbouring numbers, with matching rows of counters.',
  summary: '6 + 7',
  ages: [5, 7],
  week: 2,
  day: 2,
  aim: 'Children learn their doubles, and see a double hiding in a sum such as 6 + 7.',
  kit: 'The projector. For each pair: a die, and ten counters in each of two colours. For each child: a [near doubles worksheet](/print/worksheet/?family=near10).',
  worked: { fact: [6, 7], family: 'doubles20' },
  opening: opening('Doubles and near doubles', 'dice:4.4'),
  steps: [
    {
      id: 'small-doubles',
      title: 'Doubles on two hands',
      minutes: 4,
      notes:
        'Each throw is a double, up to 5 + 5. Children show it with both hands, and touch their fingertips together. On screen, the two rows match in the same way.',
      ask: 'Does every finger have a partner? Double 4 is…?',
      answer: 'Yes. Double 4 is 8.',
      screens: [sums({ family: 'doubles5' }, 5)],
    },
    {
      id: 'big-doubles',
      title: 'Bigger doubles',
      minutes: 4,
      notes:
        'The sums are 6 + 6, 7 + 7, 10 + 10, 8 + 8 and 9 + 9. Two children face each other, and each shows the number. After the last, the board puts the totals in order.',
      ask: 'Can you see five and five inside it? What do you notice about our totals?',
      answer: 'They go up in twos.',
      screens: [
        sums({ facts: '6.6,7.7,10.10,8.8,9.9', picture: 'rows' }),
        slide('What do you notice about our totals?', 'cards:12.14.16.18.20', {
          answer: 'They go up in twos.',
        }),
      ],
    },
    {
      id: 'near-doubles',
      title: 'One counter over',
      minutes: 7,
      notes:
        'Each double is followed by its neighbour: 3 + 3 then 3 + 4, 4 + 4 then 5 + 4, and 6 + 6 then 6 + 7. On a near double, one press draws a box round the double. The next adds the counter that is left over.',
      ask: 'What is the same as last time? What has changed? Which double can you see?',
      answer: 'The same double is there, with one counter over.',
      screens: [
        sums({ facts: '3.3,3.4,4.4,5.4,6.6,6.7', picture: 'rows', title: 'Spot what changes' }),
      ],
    },
    {
      id: 'in-pairs',
      title: 'Build it, then one more',
      minutes: 8,
      notes:
        'One child throws the die, builds its double in two rows, and says the total. The partner adds one counter, and says the new sum without counting. After three turns each, they start the worksheet.',
      ask: 'You knew that one straight away. Which double helped?',
      screens: [
        pairWork(
          'Build it, then one more',
          [
            ['throw:4', 'Throw the die'],
            ['rows:4.4/say:8', 'Build its double'],
            ['rows:4.5/say:9', 'Add one more'],
          ],
          { say: 'Double … is …, and one more is …', timer: 4 },
        ),
        worksheetSlide('I can see double …', 4),
      ],
      pages: worksheetAndAnswers('family=near10'),
    },
    {
      id: 'exit-question',
      title: 'Exit question',
      minutes: 2,
      notes:
        'The board shows 5 + 6 in numerals. Hear the pairs before you press on, because the next press shows a double.',
      ask: 'Tell your partner which double helps, and then the total.',
      answer: 'Double 5, and 1 more: 11. Double 6 less 1 is just as good.',
      screens: [sums({ facts: '5.6', look: 'numerals', picture: 'rows' })],
    },
  ],
  sections: [
    watchFor(
      '**Doubling the larger number, then adding 1.** For 3 + 4 they say 9. Build it, and cover the counter that has no partner.',
      '**“Double 6 is 66”, or 8.** They have heard “two sixes” or “two more”. Put the row of counters against a mirror.',
    ),
    supportAndStretch(
      '**Children who cannot read yet.** Say “the same again” as you bring your hands together, and let them answer with fingers or counters. Stay with the [doubles to 5 worksheet](/print/worksheet/?family=doubles5), and build each sum first.',
      '**Stretch.** Try [doubles and near doubles past 10, in numerals](/classroom/?activity=add&family=doubles20&look=numerals). Can a double ever make 13? Why not?',
      '**Afterwards.** A few minutes of [practice at near doubles](/practise/?family=near10). Tomorrow: [partners to ten](/teach/week/partners/).',
    ),
  ],
  practice: 'family=near10',
  worksheet: worksheet('family=near10'),
  next: 'partners',
} satisfies Plan;
