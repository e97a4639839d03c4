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

const MOVE_OR_STAY = 'How many will move? How many will stay?';

export default {
  path: '/teach/week/bridging/',
  title: 'Bridging ten',
  pageTitle: 'Week 2, day 4: Bridging ten',
  description:
    'A 30-minute Year 1 or Year 2 lesson on adding past 10 by making ten first, with counters that move across two ten frames.',
  summary: '8 + 5',
  ages: [5, 7],
  week: 2,
  day: 4,
  aim: 'Children add past 10 in two moves: fill the ten, then add what is left. This is the hardest idea of the week, and many will need to meet it again.',
  kit: 'The projector. For each pair: two ten frames (egg boxes cut down to ten will do), a die, and ten counters in each of two colours. For each child: a [bridging worksheet](/print/worksheet/?family=bridging).',
  worked: { fact: [8, 5], family: 'bridging' },
  opening: opening('Bridging ten', 'frame:8,frame:0.5'),
  steps: [
    {
      id: 'warm-up',
      title: 'Yesterday’s partners',
      minutes: 3,
      notes:
        'Three partners from yesterday. Write the answers where the class can see them all lesson.',
      ask: 'What do 9, 8 and 7 need to make 10?',
      answer: '1, 2 and 3.',
      screens: [sums({ facts: '9.1,8.2,7.3', ask: 'missing', picture: 'frames' })],
    },
    {
      id: 'ten-and-more',
      title: 'Ten and some more',
      minutes: 4,
      notes:
        'The sums are 10 + 3, 10 + 6 and 10 + 4. One frame is full, so nobody needs to count it.',
      ask: 'Why are these so quick? Can you hear the six in sixteen?',
      answer: 'A full frame is always 10, and the other number is in the total’s name.',
      screens: [
        sums({ facts: '10.3,10.6,10.4', picture: 'frames' }),
        slide('Why are these so quick?', 'frame:10,frame:0.6', {
          answer: 'A full frame is always 10, and you can hear the six in sixteen.',
        }),
      ],
    },
    {
      id: 'fill-the-ten',
      title: 'Fill the ten',
      minutes: 9,
      notes:
        'Start with 9 + 3. Once the dice are down, a press marks the gap in the first frame. Each press after it moves one counter across, until the ten is full. Now it is 10 and 2: have the class say that total before you show it. Go back and forward to watch it again. Then do 8 + 5, 7 + 4 and 4 + 9.',
      ask: `${MOVE_OR_STAY} Have we added any, or taken any away?`,
      answer:
        'For 9 + 3, one moves and two stay. None is added or taken away, so the total is the same.',
      screens: [sums({ facts: '9.3,8.5,7.4,4.9', picture: 'frames', question: MOVE_OR_STAY })],
    },
    {
      id: 'in-pairs',
      title: 'Move them yourself',
      minutes: 11,
      notes:
        'Pairs put nine counters in one frame, and throw the die for the other. One child fills the ten. The partner says “ten and… makes…”. After three turns each, press on, and they start from eight. Then they begin the worksheet, drawing an arrow for each counter that moves.',
      ask: 'What did you split your number into? Why that way?',
      answer: 'Into what fills the ten, and the rest.',
      screens: [
        ...[9, 8].map((start) =>
          pairWork(
            start === 9 ? 'Move them yourself' : `Now start from ${start}`,
            [
              [`frame:${start}`, `Put ${start} in a frame`],
              ['dice:_.4/frame:0.4', 'Throw, and take that many'],
              [`frame:${start}.${10 - start}/frame:0.${start - 6}.${10 - start}`, 'Fill the ten'],
            ],
            { say: 'Ten and … makes …', timer: 3 },
          ),
        ),
        worksheetSlide('Ten and … makes …', 5),
      ],
      pages: worksheetAndAnswers('family=bridging'),
    },
    {
      id: 'exit-question',
      title: 'Exit question',
      minutes: 3,
      notes: 'The board shows 8 + 6 in numerals. Take all three answers before you press on.',
      ask: 'Show me on your fingers how many move. Now how many stay. What is the total?',
      answer: '2, 4 and 14.',
      screens: [
        sums({ facts: '8.6', look: 'numerals', picture: 'frames', question: MOVE_OR_STAY }),
      ],
    },
  ],
  sections: [
    watchFor(
      '**Filling the ten, then adding the whole number again.** For 8 + 5 they say 15. Ask where the two counters came from.',
      '**Counting all the counters afterwards.** Cover the full frame with a card marked 10.',
      '**Hearing 13 as 30.** Write it as you say it.',
    ),
    supportAndStretch(
      '**Children who cannot read yet.** Let them move real counters in step with the screen, and answer with a numeral card. Keep to [sums that start from 9](/classroom/?activity=add&facts=9.2,9.4,9.3,9.5&picture=frames), where just one counter moves. If 10 + 4 is not yet quick, use the [adding 10 worksheet](/print/worksheet/?family=add10).',
      '**Stretch.** Do 7 + 8 by bridging, and again by a double. Which do you like better? Then try [missing numbers past 10](/classroom/?activity=add&family=bridging&ask=missing).',
      '**Afterwards.** A few minutes of [practice at bridging](/practise/?family=bridging). Tomorrow: [games day](/teach/week/games-day/).',
    ),
  ],
  practice: 'family=bridging',
  worksheet: worksheet('family=bridging'),
  next: 'games-day',
} satisfies Plan;
