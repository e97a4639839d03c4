import type { Plan } from '@lib/lesson';
import { paragraphs, supportAndStretch, THE_GAME, watchFor } from './prose';
import {
  opening,
  pairWork,
  screen,
  slide,
  stories,
  worksheet,
  worksheetAndAnswers,
} from './screens';

const SUMS = '6.2,3.5,4.4,6.6,5.6,7.3,4.6,10.5,9.4,8.5,3.8,7.8';
const CHECK_UP = `facts=${SUMS}`;

export default {
  path: '/teach/week/games-round-the-clock/',
  title: 'Games day, round the clock',
  pageTitle: 'Week 3, day 5: Games day, round the clock',
  description:
    'A 30-minute Year 1 lesson on telling the time to the hour: each hit in the dice game moves a clock’s hands on to the next o’clock.',
  summary: 'Say the hours',
  ages: [5, 7],
  week: 3,
  day: 5,
  aim: 'Children read o’clock times as they play, and add every throw by a way of their own. You see how far three weeks have brought them.',
  kit: `The projector, and any tablets you have. For each pair: two dice, a sheet of [clocks to 12](/print/clock-12/), and a long and a short stick each for hands. With no tablets, a [check-up sheet](/print/worksheet/?${CHECK_UP}) for each child.`,
  game: THE_GAME,
  opening: opening('Games day, round the clock', 'throw:2.1,oclock:3'),
  steps: [
    {
      id: 'the-hands',
      title: 'What time is it?',
      minutes: 4,
      notes:
        'At an o’clock, the long hand points to the 12 and the short hand to the hour. Read the first clock together. Children say the next three, and show them with their arms.',
      ask: 'Which hand tells us the hour? Where is the long hand every time?',
      answer: 'The short one. The long hand is on the 12.',
      screens: [
        slide('It is 3 o’clock', 'oclock:3', { line: 'The short hand points to the hour.' }),
        ...[8, 6, 12].flatMap((hour) => [
          slide('What time is it?', `oclock:${hour}`, {
            say: 'It is … o’clock',
            answer: `${hour} o’clock.`,
          }),
          slide(`It is ${hour} o’clock`, `oclock:${hour}`, {
            line: 'The long hand points to the 12.',
          }),
        ]),
      ],
    },
    {
      id: 'clock-race',
      title: 'Race round the clock',
      minutes: 9,
      notes:
        'The whole class is one team, and starts at 12 o’clock. Each hit moves the short hand on an hour: everyone says the new time. You have twenty throws, so guess first what time you will reach. The first four are chosen, to reach 3 o’clock; the rest are luck, and few classes get all the way round.',
      ask: 'What is the total? What time is it now? What will it be in one hour?',
      screens: [
        screen('race', {
          teams: 1,
          style: 'counter',
          rounds: 20,
          throws: '41,25,64,21',
          pace: 'quick',
          look: 'larger',
        }),
      ],
    },
    {
      id: 'in-pairs',
      title: 'Games, and a check-up',
      minutes: 13,
      notes:
        'Each child lays the long stick on the 12, and moves the short one on with every hit. A hit counts once its time has been said. The latest time wins when you stop. Press on to the code, and call a group at a time for the check-up.',
      ask: 'What time is it on your clock? Whose is later?',
      screens: [
        pairWork(
          'Play round the clock',
          [
            ['throw:3.1', 'Throw for the next hour'],
            ['oclock:4', 'Move the short hand'],
            ['say:4', 'Say the time'],
          ],
          { say: 'It is … o’clock', timer: 13 },
        ),
        screen('tablets', { facts: SUMS }),
      ],
      pages: [
        { label: 'Print clocks to 12', path: '/print/clock-12/' },
        ...worksheetAndAnswers(CHECK_UP, 'Print the check-up'),
      ],
    },
    {
      id: 'last-story',
      title: 'One last story',
      minutes: 4,
      notes:
        'A story for 7 + 5, with a part hidden. Children answer on their boards, then write another sentence from its family.',
      ask: 'How many came? What else do you know, now that you know that?',
      answer: '5. So 12 take away 7 is 5, and 12 take away 5 is 7.',
      screens: [stories('One last story', { facts: '7.5', unknown: 'second', cast: 'rabbits' })],
    },
  ],
  sections: [
    watchFor(
      '**Reading the long hand.** Every time becomes 12 o’clock. Cover it, and read the short hand alone.',
      '**Losing a hand at 12 o’clock.** Show with two sticks that one lies on the other.',
      '**Moving on by the total.** A hit is always one hour, whatever was thrown.',
    ),
    {
      id: 'after-the-lesson',
      title: 'After the lesson',
      text: paragraphs(
        '[Your class’s map](/teach/class/) shows the sums that are still shaky. A few minutes of [practice](/practise/) on most days will keep the rest. Send the game home on a [family sheet](/print/family/).',
      ),
    },
    supportAndStretch(
      '**Children who cannot read yet.** Use [clocks to 6](/print/clock-6/), where the hours keep their places, and a partner who says each time first.',
      '**Stretch.** It is 4 o’clock: how many more hits until 9 o’clock? Why do the last hours take so long?',
    ),
  ],
  practice: CHECK_UP,
  worksheet: worksheet(CHECK_UP, 'Print the check-up'),
} satisfies Plan;
