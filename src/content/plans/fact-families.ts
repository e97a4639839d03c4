import type { Plan } from '@lib/lesson';
import { supportAndStretch, watchFor } from './prose';
import {
  families,
  opening,
  pairWork,
  sums,
  worksheet,
  worksheetAndAnswers,
  worksheetSlide,
} from './screens';

export default {
  path: '/teach/week/fact-families/',
  title: 'Fact families',
  pageTitle: 'Week 3, day 3: Fact families',
  description:
    'A 30-minute Year 1 or Year 2 lesson on related facts: one part-whole picture gives two additions and two subtractions.',
  summary: 'One picture, four sentences',
  ages: [5, 7],
  week: 3,
  day: 3,
  aim: 'Children write the four sentences of one part-whole picture, and see taking away as finding the other part. They read “=” as “is the same as”, whichever side the total is on.',
  kit: 'The projector. For each pair: two dice and twelve counters in two colours. For each child: a small whiteboard and a [fact families worksheet](/print/worksheet/?topic=families).',
  opening: opening('Fact families', 'parts:5.3.8'),
  steps: [
    {
      id: 'warm-up',
      title: 'Missing parts',
      minutes: 3,
      notes: 'Two missing parts like yesterday’s. Cover a part with your hand as you ask for it.',
      ask: 'Which is the whole? Which part is missing?',
      answer: '2, then 4.',
      screens: [sums({ facts: '5.2,6.4', ask: 'missing', picture: 'parts' })],
    },
    {
      id: 'four-sentences',
      title: 'One picture, four sentences',
      minutes: 7,
      notes:
        'Children make 5 + 3 with counters, and act out each sentence before you show it: push the parts together, swap them, then slide one part away. Name the minus sign when it comes. The second throw is a double, 4 + 4: let them discover why its family is small.',
      ask: 'Which numbers are in every sentence? Which one do we take away from?',
      answer: 'The same three. We always take away from the whole.',
      screens: [families('One picture, four sentences', { facts: '5.3,4.4', total: 'last' })],
    },
    {
      id: 'total-first',
      title: 'The whole can come first',
      minutes: 5,
      notes:
        'For 8 + 5, the additions are written with the total first. Expect someone to say that it is backwards. Hold out your arms like a balance: both sides are the same amount.',
      ask: 'Is 13 = 8 + 5 true? What does the equals sign mean?',
      answer: 'Yes. It means “is the same as”, and not “the answer comes next”.',
      screens: [families('The whole can come first', { facts: '8.5', total: 'first' })],
    },
    {
      id: 'in-pairs',
      title: 'Throw a family',
      minutes: 12,
      notes:
        'Pairs throw, and draw the part-whole picture. One writes the additions and the other the subtractions. They check each other’s with counters. Press on for the worksheet.',
      ask: 'Show me this sentence with your counters. Have you found the whole family?',
      screens: [
        pairWork(
          'Throw a family',
          [
            ['throw:4.2', 'Throw two dice'],
            ['parts:4.2.6', 'Draw the picture'],
            ['cards:4.2.6/pencil', 'Write four sentences'],
          ],
          { say: 'If I know …, then I know …', timer: 6 },
        ),
        worksheetSlide('If I know …, then I know …', 6),
      ],
      pages: worksheetAndAnswers('topic=families'),
    },
    {
      id: 'exit-question',
      title: 'Exit question',
      minutes: 3,
      notes:
        'Show the whole of 6 + 3, then stop. Children write one addition and one subtraction on their boards. Press on for them to find theirs in the family.',
      ask: 'What does your subtraction start with?',
      answer: '9, the whole.',
      screens: [families('Write two of the family', { facts: '6.3', total: 'last' })],
    },
  ],
  sections: [
    watchFor(
      '**Swapping a subtraction,** as in 3 − 8 = 5. Give them three counters, and ask for eight back.',
      '**Taking one part from the other.** 5 − 3 = 2 is true, but 2 is not in this picture.',
      '**Counting back for every subtraction.** Point to the addition above it: the answer is already there.',
    ),
    supportAndStretch(
      '**Children who cannot read yet.** Give them three numeral cards and the signs to rearrange, with a stick of cubes to snap. Keep to [families within 5](/classroom/?activity=families&facts=2.1,3.1,3.2,4.1&total=last).',
      '**Stretch.** Try [families within 20](/classroom/?activity=families&faces=0-10), or a [sheet that goes past ten](/print/worksheet/?topic=families&family=bridging). Two numbers of a family are 4 and 6: what could the third be? There are two answers.',
      '**Afterwards.** Tomorrow: [three dice](/teach/week/three-dice/).',
    ),
  ],
  practice: 'facts=5.3,3.5,4.4,8.5,5.8,6.3,3.6',
  worksheet: worksheet('topic=families'),
  next: 'three-dice',
} satisfies Plan;
