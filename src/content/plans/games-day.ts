import type { Plan } from '@lib/lesson';
import { paragraphs, supportAndStretch, THE_GAME } from './prose';
import { opening, pairWork, screen, slide, sums, worksheet, worksheetAndAnswers } from './screens';

const ON_A_TABLET = '7.2,2.9,4.4,7.7,3.4,6.7,8.2,3.7,10.4,9.3,8.5,7.4';
const ON_PAPER = 'facts=7.2,1.8,2.9,6.1,4.4,7.7,3.4,6.7,8.2,3.7,10.4,5.0,9.3,8.5,7.4,4.9';
const FAMILY_SHEET = '/print/family/?facts=7.2,4.4,3.4,6.7,8.2,3.7,9.3,8.5';

export default {
  path: '/teach/week/games-day/',
  title: 'Games day and check-up',
  pageTitle: 'Week 2, day 5: Games day and check-up',
  description:
    'A 30-minute Year 1 lesson with a team race, Round the Clock in pairs, a check-up of the week’s sums, and a sheet to send home.',
  summary: 'A race and a check-up',
  ages: [5, 7],
  week: 2,
  day: 5,
  aim: 'Children choose a strategy for themselves. You find out which sums are still shaky, and for whom.',
  kit: `The projector, and any tablets you have. For each pair: two dice and a sheet of [clocks to 12](/print/clock-12/). For each child: the [check-up sheet](/print/worksheet/?${ON_PAPER}) and a [family sheet](${FAMILY_SHEET}).`,
  game: THE_GAME,
  opening: opening('Games day', 'throw:2.3,clock:5'),
  steps: [
    {
      id: 'which-way',
      title: 'Which way would you do it?',
      minutes: 4,
      notes:
        'One sum from each day: 2 + 7, 6 + 7, 7 + 3 and 9 + 4. The picture is the same for all four, so it gives no hint. Children show their method with an action: tap the head, match two hands, or hold up ten fingers.',
      ask: 'Who did it another way?',
      screens: [
        sums({
          facts: '2.7,6.7,7.3,9.4',
          look: 'numerals',
          picture: 'parts',
          question: 'Which way would you do it?',
        }),
      ],
    },
    {
      id: 'team-race',
      title: 'Team race',
      minutes: 8,
      notes:
        'Foxes and Owls race to 6, for seven rounds at most. Everyone adds every throw before you show its total. The larger die is a numeral, to keep them counting on.',
      ask: 'How did you add it? Is our number on a die, or is it the total?',
      screens: [screen('race', { teams: 2, goal: 6, rounds: 7, look: 'larger' })],
    },
    {
      id: 'check-up',
      title: 'Games, and a check-up',
      minutes: 14,
      notes:
        'Pairs play the game with real dice. Once they have started, press on to the code, and call a group at a time for the check-up. On a tablet, each child does one set of twelve sums, with no timer and no reading. Set up the class beforehand, so that each child’s answers are their own. With no tablets, use the sheet, which mixes the week’s sums.',
      screens: [
        pairWork(
          'Play Round the Clock',
          [
            ['throw:2.3', 'Take turns to throw'],
            ['say:5', 'Say the total'],
            ['clock:6,pencil', 'Your number? Cross it off'],
          ],
          { say: '… and … make …', timer: 14 },
        ),
        screen('tablets', { facts: ON_A_TABLET }),
      ],
      pages: [
        { label: 'Set up the class', path: '/teach/class/' },
        { label: 'Check up on a tablet', path: `/practise/?facts=${ON_A_TABLET}` },
        ...worksheetAndAnswers(ON_PAPER, 'Print the check-up'),
      ],
    },
    {
      id: 'send-home',
      title: 'Send it home',
      minutes: 4,
      notes:
        'Hand out the family sheet, in each family’s language. Go through its four pictures, so that every child can teach the game at home.',
      ask: 'Who will you play with? What will you tell them first?',
      screens: [slide('Who will you play with?', 'sheet,arrow,home', { say: 'First, you …' })],
      pages: [{ label: 'Print the family sheet', path: FAMILY_SHEET }],
    },
  ],
  sections: [
    {
      id: 'after-the-lesson',
      title: 'After the lesson',
      text: paragraphs(
        'Bring the tablets’ results together in [your class’s map](/teach/class/). It names the few sums to teach next and who needs them, and puts them on the projector or a worksheet. One set is only a first look: a sum counts as known once it has come easily on separate days.',
        'On paper, sort the slips by kind. One too few means a child counts the starting number. One out on a near double means the wrong double. Trouble past 10 usually goes back to [partners](/teach/week/partners/).',
      ),
    },
    supportAndStretch(
      '**Children who cannot read yet.** The tablet needs no words. For the game, give them [clocks to 6](/print/clock-6/), which have pips beside the numbers, and a partner who says each total aloud.',
      '**Stretch.** Add [three dice](/classroom/?activity=add&sums=three), looking first for a ten or a double. Or let them [practise freely](/practise/), which soon finds harder sums.',
    ),
  ],
  practice: `facts=${ON_A_TABLET}`,
  worksheet: worksheet(ON_PAPER, 'Print the check-up'),
  next: 'stories',
} satisfies Plan;
