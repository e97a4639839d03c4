import type { Plan } from '@lib/lesson';
import { paragraphs, supportAndStretch, watchFor } from './prose';
import { opening, pairWork, screen, slide, sums, worksheet, worksheetAndAnswers } from './screens';

const CHECK_UP = 'facts=2.1,1.3,2.2,4.1,3.2,2.3,1.5,4.2,2.4,3.3,1.1,5.1';

export default {
  path: '/teach/week/games-to-6/',
  title: 'Games day, to 6',
  pageTitle: 'Week 1, day 5: Games day, to 6',
  description:
    'A 30-minute Year 1 lesson that teaches Round the Clock to 6, with a team race, games in pairs, and a check-up of sums within 6.',
  summary: 'Learn the game',
  ages: [5, 7],
  week: 1,
  day: 5,
  aim: 'Children learn the game, and look for their number both in the parts and in the whole. You find out who is ready to count on.',
  kit: `The projector, and any tablets you have. For each pair: two dice and a sheet of [clocks to 6](/print/clock-6/). With no tablets, a [check-up sheet](/print/worksheet/?${CHECK_UP}) for each child.`,
  game: 'Make 1 to 6 in order, one number per throw. Your number can be on either die, or be the total.',
  opening: opening('Games day, to 6', 'throw:2.1,clock:3.6'),
  steps: [
    {
      id: 'warm-up',
      title: 'Parts and wholes',
      minutes: 3,
      notes: 'Three throws: 2 + 2, 4 + 1 and 1 + 4. The last should need no counting.',
      ask: 'What are the parts? What is the whole?',
      screens: [sums({ facts: '2.2,4.1,1.4', picture: 'parts' })],
    },
    {
      id: 'hit-or-miss',
      title: 'Can you find a 4?',
      minutes: 4,
      notes:
        'The clock needs a 4. For each of three throws, children put a thumb up if they can find one, and down if they cannot.',
      ask: 'Is it on a die? Is it the total?',
      answer: 'On a die; then the total; then nowhere.',
      screens: [
        ['4.2', 'Yes: the blue die shows 4.'],
        ['3.1', 'Yes: 3 and 1 make 4.'],
        ['2.3', 'No: the dice show 2 and 3, and make 5.'],
      ].map(([dice, answer]) => slide('Can you find a 4?', `clock:4.6,dice:${dice}`, { answer })),
    },
    {
      id: 'team-race',
      title: 'Team race',
      minutes: 8,
      notes:
        'Foxes and Owls race to 6, for seven rounds at most. Everyone finds the total of every throw, even when the number is on a die.',
      ask: 'What do we need? Is it a part, or the whole?',
      screens: [screen('race', { teams: 2, goal: 6, rounds: 7, picture: 'pips' })],
    },
    {
      id: 'in-pairs',
      title: 'Games, and a check-up',
      minutes: 12,
      notes:
        'Pairs play with real dice, and start again when someone reaches 6. Once they are going, press on to the code, and call a group at a time for twelve sums on a tablet or on paper.',
      ask: 'What was your total? What do you need next?',
      screens: [
        pairWork(
          'Play to 6',
          [
            ['throw:2.1', 'Take turns to throw'],
            ['say:3', 'Say the total'],
            ['clock:4.6,pencil', 'Your number? Cross it off'],
          ],
          { say: '… and … make …', timer: 12 },
        ),
        screen('tablets', { facts: CHECK_UP.slice('facts='.length) }),
      ],
      pages: [
        { label: 'Print clocks to 6', path: '/print/clock-6/' },
        ...worksheetAndAnswers(CHECK_UP, 'Print the check-up'),
      ],
    },
    {
      id: 'exit-question',
      title: 'Exit question',
      minutes: 3,
      notes: 'Children show one die on each hand. Take several answers, of both kinds.',
      ask: 'You need a 5. Show me a throw that you would like.',
      answer: 'Any throw with a 5 in it, or 4 and 1, or 3 and 2.',
      screens: [slide('Which throw would you like?', 'clock:5.6,dice:?.?')],
    },
  ],
  sections: [
    watchFor(
      '**Looking only at the dice.** They miss the hits that are totals. The partner asks “and altogether?” after every throw.',
      '**Crossing off a number out of turn.** Keep a counter on the number that is needed.',
    ),
    {
      id: 'after-the-lesson',
      title: 'After the lesson',
      text: paragraphs(
        'A child who still counts the pips of a single die needs more [quick looks](/classroom/?activity=glance) before counting on. If you have [set up your class](/teach/class/), its map shows the shaky sums.',
      ),
    },
    supportAndStretch(
      '**Children who cannot read yet.** The clocks to 6 have pips beside the numbers. Let two children share a clock, and play against the time together.',
      '**Stretch.** Play on [to 12](/print/clock-12/). Why must you add for every number after 6?',
      '**Afterwards.** Next week begins with [counting on](/teach/week/counting-on/).',
    ),
  ],
  practice: CHECK_UP,
  worksheet: worksheet(CHECK_UP, 'Print the check-up'),
  next: 'counting-on',
} satisfies Plan;
