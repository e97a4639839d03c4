import * as figure from '@components/guide/figures';
import type { Plan } from '@lib/lesson';
import { curriculumLinks, supportAndStretch, THE_GAME, watchFor } from './prose';
import { opening, pairWork, screen, sums, worksheet } from './screens';

export default {
  path: '/teach/ages-6-8/',
  title: 'Quicker than counting',
  pageTitle: 'Lesson for ages 6 to 8: Quicker than counting',
  description:
    'A 40-minute addition lesson for Years 1 and 2 or grades 1 and 2, on doubles, counting on, making ten and number sentences, with a team race.',
  summary: 'Strategies for two dice, and a team race.',
  ages: [6, 8],
  aim: 'Children add two dice without counting every pip, by using a double, counting on from the larger or making ten. They write what they did as a number sentence. Totals go up to 12; for all the sums within 20, teach [the week](/teach/week/).',
  kit: 'The projector, and a mini-whiteboard each. For each pair: two dice of different colours and a [number sentences sheet](/print/number-sentences/).',
  game: THE_GAME,
  opening: opening('Quicker than counting', 'throw:6.4'),
  steps: [
    {
      id: 'doubles',
      title: 'Warm up with doubles',
      minutes: 5,
      notes:
        'Throw, give thinking time, and have everyone say the total together before you show it. Six doubles come first, then three near doubles, starting with [4,5].',
      ask: 'What is the same about all these totals? If double 4 is 8, what is 4 and 5?',
      answer: 'Every double is even. 4 and 5 is one more: 9.',
      screens: [
        sums({ sums: 'doubles' }, 6),
        sums({ sums: 'nearDoubles', throws: '45', title: 'Near doubles' }, 3),
      ],
    },
    {
      id: 'count-on',
      title: 'Count on, then make ten',
      minutes: 7,
      notes:
        'The first throw is [2,6]. The number line waits for the class to say where to start, then hops on from the larger die. Swap the addends and see that nothing changes. Two more follow. Then comes [6,5] on ten frames: each press moves an amber counter over, until the first frame is full.',
      ask: 'Which die would you start from? Why? How many will fit in the first frame? How many will be left?',
      answer: 'The larger, which leaves fewer hops. For 6 + 5, four fit and one is left.',
      screens: [
        sums({ facts: '2.6,3.5,5.2', picture: 'line', title: 'Count on' }),
        sums({
          facts: '6.5',
          picture: 'frames',
          title: 'Make ten',
          question: 'How many will fit? How many will be left?',
        }),
      ],
    },
    {
      id: 'team-race',
      title: 'Team race',
      minutes: 10,
      notes:
        'Split the class into Foxes and Owls for ten rounds. For every throw, everyone writes the total and holds it up, whichever team threw. Show the total, then let the throwing team decide whether it is their number. Allow half a minute a throw, and use “Finish now” if you need to.',
      ask: 'How did you work it out? Who did it another way? Is our number on a die, or is it the total?',
      screens: [screen('race', { teams: 2, rounds: 10 })],
    },
    {
      id: 'record',
      title: 'Pairs write it down',
      minutes: 12,
      notes:
        'Pairs play ten turns each with real dice. The thrower says the number sentence and writes it; the partner checks it before they tick hit or miss.',
      ask: 'Which did you just know? Which did you have to work out? Can you find two that are the same sum, turned round?',
      screens: [
        pairWork(
          'Write it down',
          [
            ['throw:5.3', 'Take turns to throw'],
            ['say:8/write:5.3.8', 'Say it, and write it'],
            ['clock:5', 'Check it. Hit or miss?'],
          ],
          { say: '… plus … is the same as …', timer: 12 },
        ),
      ],
      pages: [{ label: 'Print the sheet', path: '/print/number-sentences/' }],
    },
    {
      id: 'every-seven',
      title: 'Find every 7',
      minutes: 4,
      notes:
        'Children write a way to make 7 with two dice. Tap each on the grid, or press forward to show one, until all are found. The screen does not say how many are left.',
      ask: 'How do we know we have them all? What pattern do they make? Is [2,5] the same as [5,2]?',
      answer: `There are ${figure.waysToTotal(7)}, one in each row, in a slanting line. Those two are the same total, from a different throw.`,
      screens: [screen('ways', { total: 7, left: 0 }, 1)],
    },
    {
      id: 'exit-question',
      title: 'Exit question',
      minutes: 2,
      notes: 'Everyone writes the whole sentence, and holds it up before you show the answer.',
      ask: 'I need a 9. One die shows 4. What must the other show? Write the number sentence.',
      answer: '4 + 5 = 9.',
      screens: [
        sums({
          facts: '4.5',
          ask: 'missing',
          picture: 'parts',
          question: 'I need a 9. What must the other die show?',
        }),
      ],
    },
  ],
  sections: [
    watchFor(
      '**Counting the starting number.** For 6 + 2 they say “six, seven”, and land one short. Count the hops, not the marks.',
      '**Always starting from the first die.** Ask which is quicker: six hops from 2, or two from 6.',
      '**Reading = as “here comes the answer”.** Say “is the same as”, and write some as 8 = 6 + 2.',
      '**Adding when a die already shows their number.** The total is worth saying, but the die is still a hit.',
    ),
    supportAndStretch(
      '**Support.** Keep to [totals to 6](/classroom/?activity=add&sums=to6&picture=pips), with pips to touch, and play to 6. Follow up with a [level 1 worksheet](/print/worksheet/?level=1), whose totals also stop at 6.',
      '**Stretch.** Try [missing numbers](/classroom/?activity=add&sums=missing&picture=parts) or a [level 3 worksheet](/print/worksheet/?level=3). Which total has the most ways, and which the fewest?',
    ),
    curriculumLinks(
      '**England, Year 1:** number bonds, here within 12; missing-number problems. **Year 2:** fluent addition facts; adding in either order.',
      '**Common Core:** 1.OA.B.3 (order of addends); 1.OA.C.5–6 (counting on, and strategies for adding, here within 12); 1.OA.D.8 (finding an unknown); 2.OA.B.2 (fluency).',
      'The race’s “Tally” button adds Year 2 tallies. Its clock-face setting adds telling the hour (Year 1; 1.MD.B.3).',
    ),
  ],
  practice: 'facts=3.3,4.4,6.6,3.4,4.5,2.6,3.5,5.2,6.4,6.5',
  worksheet: worksheet('level=2'),
} satisfies Plan;
