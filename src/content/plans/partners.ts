import type { Plan } from '@lib/lesson';
import { supportAndStretch, watchFor } from './prose';
import {
  opening,
  pairWork,
  screen,
  slide,
  sums,
  worksheet,
  worksheetAndAnswers,
  worksheetSlide,
} from './screens';

export default {
  path: '/teach/week/partners/',
  title: 'Partners to ten',
  pageTitle: 'Week 2, day 3: Partners to ten',
  description:
    'A 25-minute Year 1 lesson on number bonds to 10, with a ten frame, missing numbers, and a hunt for all eleven ways.',
  summary: '8 + ? = 10',
  ages: [5, 7],
  week: 2,
  day: 3,
  aim: 'Children know what each number needs to make 10. These pairs are also called number bonds. Tomorrow’s lesson depends on them.',
  kit: 'The projector. For each pair: ten counters and a cup. For each child: a [partners to 10 worksheet](/print/worksheet/?family=partners).',
  worked: { fact: [7, 3], family: 'partners' },
  opening: opening('Partners to ten', 'frame:8.0.2'),
  steps: [
    {
      id: 'warm-up',
      title: 'Yesterday’s doubles',
      minutes: 2,
      notes:
        'Three quick doubles, said together: 3 + 3, 4 + 4 and 5 + 5. Stop on the last, with all ten fingers up.',
      ask: 'Five and five make ten. Is that the only way?',
      answer: 'No. Take a few ideas, and leave the rest for the hunt.',
      screens: [
        sums({ facts: '3.3,4.4,5.5', picture: 'rows' }),
        slide('Is that the only way to make 10?', 'fingers:10'),
      ],
    },
    {
      id: 'fill-the-frame',
      title: 'Fill the frame',
      minutes: 6,
      notes:
        'The screen asks 9 + ? = 10, with nine counters in a ten frame. Children put up nine fingers, and look at those still down. Show the answer, and the gaps fill. Say it together: “nine and one make ten”. Then come 8, 6, 3, 7 and 10.',
      ask: 'How many gaps? What does 10 need?',
      answer: '1, 2, 4, 7 and 3. The last, 10, needs 0.',
      screens: [sums({ facts: '9.1,8.2,6.4,3.7,7.3,10.0', ask: 'missing', picture: 'frames' })],
    },
    {
      id: 'all-the-ways',
      title: 'Find all the ways',
      minutes: 7,
      notes:
        'These dice go from 0 to 10. Children offer a pair that makes 10, and you tap it on the grid, or press forward to show one. The screen does not say how many are left.',
      ask: 'Can you turn that one round? What pattern is growing? How do we know we have them all?',
      answer:
        'There are eleven, counting 0 + 10 and 10 + 0. They make a slanting line, with one in every row.',
      screens: [screen('ways', { faces: '0-10', total: 10, left: 0 }, 1)],
    },
    {
      id: 'in-pairs',
      title: 'How many are hiding?',
      minutes: 8,
      notes:
        'One child hides some of the ten counters under the cup. The partner looks at the rest, and says how many are hiding. Lift the cup and check. After three turns each, they start the worksheet.',
      ask: 'How did you know without looking?',
      screens: [
        pairWork(
          'How many are hiding?',
          [
            ['counters:10', 'Start with 10'],
            ['cup:?/counters:7', 'Hide some. How many?'],
            ['lift:3', 'Lift, and check'],
          ],
          { say: '… and … make ten', timer: 4 },
        ),
        worksheetSlide('… and … make ten', 4),
      ],
      pages: worksheetAndAnswers('family=partners'),
    },
    {
      id: 'exit-question',
      title: 'Exit question',
      minutes: 2,
      notes:
        'The board shows 4 + ? = 10, with no frame to count. Children show the partner on their fingers. Note who knows it, and who counts up.',
      ask: 'What does 4 need to make 10?',
      answer: '6.',
      screens: [sums({ facts: '4.6', ask: 'missing', look: 'numerals', picture: 'parts' })],
    },
  ],
  sections: [
    watchFor(
      '**Adding the two numbers they can see.** For 8 + ? = 10 they say 18. Point to the frame: “Ten is all of it. How much is missing?”',
      '**Leaving out zero.** Hide no counters at all, and ask again.',
    ),
    supportAndStretch(
      '**Children who cannot read yet.** Give them an egg box cut down to ten holes, and let them fill its gaps in a second colour. Point to the gaps and shrug: that is the whole question. Start with [partners to 5](/classroom/?activity=add&facts=4.1,3.2,1.4,2.3&ask=missing&picture=frames).',
      '**Stretch.** [Spot the ten among three dice](/classroom/?activity=add&sums=three&throws=436,525,614). If 7 + 3 is 10, what is 17 + 3?',
      '**Afterwards.** A few minutes of [practice at partners](/practise/?family=partners). Tomorrow: [bridging ten](/teach/week/bridging/).',
    ),
  ],
  practice: 'family=partners',
  worksheet: worksheet('family=partners'),
  next: 'bridging',
} satisfies Plan;
