import * as figure from '@components/guide/figures';
import type { Plan } from '@lib/lesson';
import { supportAndStretch } from './prose';
import { opening, screen } from './screens';

const part = (name: string): ReturnType<typeof screen> => screen('odds', { part: name });

export default {
  path: '/teach/two-dice/',
  title: 'The story of two dice',
  pageTitle: 'Short lesson for ages 9 to 13: The story of two dice',
  description:
    'A 25-minute lesson on the projector, with nothing to print. The class guesses first, then watches each answer appear in one picture.',
  summary: 'Eight guesses, each settled by a picture.',
  ages: [9, 13],
  aim: 'Pupils find a chance by counting equally likely throws, and test what they expect against what happens.',
  kit: 'The projector, and a mini-whiteboard each. Pupils can go through [the same story](/odds/) at home.',
  game: '[Round the Clock](/rules/): make 1 to 12 in order, on one die or as the total of both.',
  opening: opening('The story of two dice', 'throw:1.2,throw:2.1'),
  steps: [
    {
      id: 'fill-the-grid',
      title: 'Fill the grid',
      minutes: 5,
      notes:
        'For the first few throws, have a pupil say why the dice landed in that square. At each question from here on, everyone writes a guess before you press on. Tap the commonest, so that the class can compare it with the answer.',
      ask: 'Are [1,2] and [2,1] the same throw?',
      answer: 'No. They have a square each, whatever colour the dice are.',
      screens: [part('squares'), part('white')],
    },
    {
      id: 'count-the-squares',
      title: 'Count the squares',
      minutes: 8,
      notes:
        'Stop when the row and the column are both lit, and let pairs count. Along the clock, have the class call out each bar before it appears.',
      ask: 'Why does the pattern break?',
      answer: `No die shows a 7, so ${figure.waysOnADie} squares go at once.`,
      screens: [part('ones'), part('cliff'), part('pyramid')],
    },
    {
      id: 'wait-and-bet',
      title: 'Wait, and bet',
      minutes: 7,
      notes:
        'Everyone stands, and sits down when the throws pass their own guess for this wait. The dice are new each time, so the figures on the board will be near the exact ones, and seldom on them.',
      ask: 'How would the dice know that we had been unlucky?',
      answer: `They cannot. It is ${figure.chanceOf(12)} every time.`,
      screens: [part('wait'), part('due')],
    },
    {
      id: 'a-whole-game',
      title: 'A whole game',
      minutes: 5,
      notes:
        'The waits join up to make one game. Then let pupils choose where the two players stand, and drag the sliders there.',
      ask: 'Why is five numbers ahead worth so much more late on?',
      answer: 'The late numbers take far more throws to make up.',
      screens: [part('game'), part('lead')],
    },
  ],
  sections: [
    supportAndStretch(
      '**Support.** Give out [blank grids](/print/grid-blank/), to shade along with the board.',
      '**Stretch.** Ask where the cliff would be with [eight-sided dice](/what-if/?kit=8,8), and why.',
    ),
  ],
} satisfies Plan;
