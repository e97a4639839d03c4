import type { Plan } from '@lib/lesson';
import { supportAndStretch, watchFor } from './prose';
import {
  opening,
  pairWork,
  stories,
  sums,
  worksheet,
  worksheetAndAnswers,
  worksheetSlide,
} from './screens';

const SHEET = 'topic=stories&seed=2';

export default {
  path: '/teach/week/missing-parts/',
  title: 'Missing parts',
  pageTitle: 'Week 3, day 2: Missing parts',
  description:
    'A 30-minute Year 1 lesson on missing addends: find the hidden part from the whole, in sums and in stories with an unknown change or start.',
  summary: '5 + ? = 8',
  ages: [5, 7],
  week: 3,
  day: 2,
  aim: 'Children tell a missing part from a missing whole, and find it by counting on or from a fact that they know.',
  kit: `The projector. For each pair: two dice, a cup and twelve counters. For each child: a [stories worksheet](/print/worksheet/?${SHEET}).`,
  opening: opening('Missing parts', 'parts:5.?.8'),
  steps: [
    {
      id: 'warm-up',
      title: 'Partners to ten',
      minutes: 3,
      notes: 'The class has found missing parts before: these are last week’s partners.',
      ask: 'What do 8, 5 and 6 need to make 10?',
      answer: '2, 5 and 4.',
      screens: [sums({ facts: '8.2,5.5,6.4', ask: 'missing', picture: 'frames' })],
    },
    {
      id: 'hidden-die',
      title: 'The hidden die',
      minutes: 6,
      notes:
        'The whole is known, and the amber die is hidden. For 5 + 3, count on from 5 to 8 on the line: the answer is the number of hops. Then do 4 + 2 and 6 + 6 in the part-whole picture, where a known fact may be quicker.',
      ask: 'Which number is the whole? Could the hidden part be bigger than that?',
      answer: 'No. The hidden parts are 3, 2 and 6.',
      screens: [
        sums({ facts: '5.3', ask: 'missing', picture: 'line' }),
        sums({
          facts: '4.2,6.6',
          ask: 'missing',
          picture: 'parts',
          title: 'Which part is hidden?',
        }),
      ],
    },
    {
      id: 'in-stories',
      title: 'Behind the bush',
      minutes: 7,
      notes:
        'In the first story, 4 + 3, the bush hides how many came. In the next two, 3 + 2 and 6 + 4, it hides how many were there at first, which is the hardest kind. Try a child’s guess by telling the story again with it.',
      ask: 'Are we looking for a part or the whole? Does your number make the story come true?',
      answer: 'A part each time: 3 came; there were 3 at first; there were 6 at first.',
      screens: [
        stories('How many came?', { facts: '4.3', unknown: 'second', cast: 'fish' }),
        stories('How many at first?', { facts: '3.2,6.4', unknown: 'first' }),
      ],
    },
    {
      id: 'in-pairs',
      title: 'Under the cup',
      minutes: 11,
      notes:
        'One child throws while the partner looks away, covers one die, and says the total. The partner works out the hidden die, and lifts the cup to check. Press on for the worksheet.',
      ask: 'How did you work it out? How can you check before you lift the cup?',
      answer: 'Add the two parts, and see whether they make the whole.',
      screens: [
        pairWork(
          'Under the cup',
          [
            ['dice:5,cup:?', 'Throw, and hide one'],
            ['say:8', 'Say the total'],
            ['write:5.?.8', 'What is hiding?'],
          ],
          { say: 'The whole is … One part is … So …', timer: 6 },
        ),
        worksheetSlide('Is it a part, or the whole?', 5),
      ],
      pages: worksheetAndAnswers(SHEET),
    },
    {
      id: 'exit-question',
      title: 'Exit question',
      minutes: 3,
      notes: 'Children show the hidden part on their fingers. Note anyone who says 16.',
      ask: 'There are 9 ducks, and 7 are blue. How many are amber?',
      answer: '2. A child who says 16 has added the whole to a part.',
      screens: [stories('One last story', { facts: '7.2', story: 'together', unknown: 'second' })],
    },
  ],
  sections: [
    watchFor(
      '**Adding the two numbers on show.** For 5 + ? = 8 they say 13. Put 13 in the gap, and read the sentence aloud.',
      '**Giving the last number counted.** They count “6, 7, 8” and say 8. Raise a finger for each hop, and look at the fingers.',
      '**Being stuck when the start is hidden.** The parts can go in either order, so start from the one that is known.',
    ),
    supportAndStretch(
      '**Children who cannot read yet.** Count five counters together, then hide some under the cup. Keep to [wholes up to 5](/classroom/?activity=add&sums=to5&ask=missing&picture=frames).',
      '**Stretch.** Try [hidden starts within 20](/classroom/?activity=story&unknown=first&faces=0-10). If both dice are under the cup and the total is 8, what could they be?',
      '**Afterwards.** Tomorrow: [fact families](/teach/week/fact-families/).',
    ),
  ],
  practice: 'facts=5.3,4.2,6.6,4.3,3.2,6.4,7.2',
  worksheet: worksheet(SHEET),
  next: 'fact-families',
} satisfies Plan;
