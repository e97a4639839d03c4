import * as figure from '@components/guide/figures';
import type { Plan, Screen } from '@lib/lesson';
import { curriculumLinks, paragraphs, supportAndStretch, THE_GAME, watchFor } from './prose';
import { opening, pairWork, screen, slide, vote } from './screens';

const { OUTCOMES } = figure;
const TASK_SHEET = { label: 'Print the task sheet', path: '/print/probability/' };
const ANSWERS = { label: 'The task sheet’s answers', path: '/print/probability-answers/' };
const TENS = `${figure.waysToMake(10)} in ${OUTCOMES}`;

// No dice are drawn, because any throw for 11 would be a hint.
const ELEVEN_OR_TWELVE = vote(
  'eleven-or-twelve',
  'Which total is more likely?',
  [['11'], ['12'], ['The same']],
  `11. It has ${figure.waysToTotal(11)} throws, and 12 has ${figure.waysToTotal(12)}.`,
);

const task = (number: number, line: string, timer: number, picture = 'sheet,pencil'): Screen =>
  slide(`Task ${number}`, picture, { line, timer });

export default {
  path: '/teach/ages-11-13/',
  title: 'Is the 12 ever due?',
  pageTitle: 'Lesson for ages 11 to 13: Is the 12 ever due?',
  description:
    'A 55-minute probability lesson for Key Stage 3 or grade 7, on sample spaces, experiment against theory, and the gambler’s fallacy, with two dice.',
  summary: 'Sample spaces, experiment and theory.',
  ages: [11, 13],
  aim: `Pupils list the ${OUTCOMES} outcomes of two dice and use them to find probabilities. They see relative frequency approach probability, weigh evidence, and test the belief that a result can be due. On every screen the theory comes last, so ask for a guess first.`,
  kit: 'The projector, and a clicker if you have one. For each pair: two dice of different colours and a [tally sheet](/print/tally/). For each pupil: a [task sheet](/print/probability/), which has [answers](/print/probability-answers/).',
  game: THE_GAME,
  opening: opening('Is the 12 ever due?', 'throw:?.?,clock:12'),
  steps: [
    {
      id: 'vote',
      title: 'Take a vote',
      minutes: 4,
      notes:
        'Explain the game with eight quick throws. It ends with an 11 and then a 12. Take a vote, and count the hands in: the class comes back to it later.',
      ask: 'Which total is more likely, 11 or 12? Or are they the same? Give a reason.',
      answer: '11, but keep that back until the grid.',
      screens: [
        screen(
          'game',
          { players: 2, computers: 0, pace: 'quick', throws: '14,35,11,61,52,24,12,43' },
          8,
        ),
        ELEVEN_OR_TWELVE,
      ],
      pages: [{ label: 'Watch a whole game', path: '/simulate/?need=clock&present=runs' }],
    },
    {
      id: 'tally',
      title: 'Throw and tally',
      minutes: 8,
      notes: `Pairs throw ${OUTCOMES} times and tally the totals. Collect each pair’s commonest total. Expect disagreement: 7 comes out clearly on top in only about ${figure.sevenOnTop()} of samples this small.`,
      ask: 'You all did the same experiment. Why do your results differ?',
      answer: 'Chance. Small samples vary a lot.',
      screens: [
        pairWork(
          'Throw and tally',
          [
            ['throw:5.4', `Throw ${OUTCOMES} times`],
            ['say:9', 'Add the dice'],
            ['tally:7', 'Tally each total'],
          ],
          { say: 'Our commonest total was …', timer: 6 },
        ),
        slide('Why do your results differ?', 'tally:3,tally:8', {
          line: 'You all did the same experiment.',
        }),
      ],
      pages: [{ label: 'Print the tally sheet', path: '/print/tally/' }],
    },
    {
      id: 'pool',
      title: 'Pool the results',
      minutes: 6,
      notes:
        'Press “Enter results”. Type each pair’s counts, with Enter after each, or paste them from a spreadsheet. The chart follows, and keeps what to expect hidden for now. Then the vote comes back: “Vote again” shows then beside now.',
      ask: 'What shape is appearing? Whose results do you trust more, yours or the class’s? Would you change your vote?',
      answer: 'A hill, highest near 7. The class’s, because they have more throws.',
      screens: [screen('class-chart', { pool: 'totals' }, 0), ELEVEN_OR_TWELVE],
    },
    {
      id: 'grid',
      title: 'Explain it with a grid',
      minutes: 9,
      notes: paragraphs(
        `Pupils do task 1. An 11 has ${figure.waysToTotal(11)} squares, [5,6] and [6,5]; a 12 has ${figure.waysToTotal(12)}. That settles the vote. The third grid looks for at least one six. Last, the class’s chart comes back, and a press reveals what to expect.`,
        'On each grid, walk through the first few throws, then choose “Show all”.',
      ),
      ask: `Six throws have a blue 6 and six have an amber 6. So why do ${figure.waysToMake(1)} have at least one six, and not 12?`,
      answer: '[6,6] is among both sixes, and is only one throw.',
      screens: [
        task(1, 'Write each total. Then use the grid to fill in the table.', 4, 'grid,pencil'),
        screen('walk', { total: 11 }),
        screen('walk', { total: 12 }),
        screen('walk', { event: 'six' }),
        slide(
          `Why do ${figure.waysToMake(1)} throws have a six, and not 12?`,
          'dice:6.?/dice:?.6',
          {
            line: 'Six have a blue 6, and six have an amber 6.',
            answer: 'Double six is among both, and is only one throw.',
          },
        ),
        screen('class-chart', { pool: 'totals' }),
      ],
      pages: [TASK_SHEET, ANSWERS],
    },
    {
      id: 'simulate',
      title: 'From 1 to a million',
      minutes: 7,
      notes:
        'Let the computer throw 1, 10, 100 and on to a million, beside the class’s own throws. Then follow the total of 7, and watch its relative frequency settle. Pupils do task 2.',
      ask: 'What changes as we add throws? Where will the line settle? Does it get there because the dice make up for a bad start?',
      answer: `The shape steadies, and the line settles at ${figure.waysToTotal(7)} in ${OUTCOMES}. No: new throws swamp the old ones.`,
      screens: [
        screen('throws', { total: 7 }),
        task(2, 'Compare an experiment with the theory.', 2),
      ],
    },
    {
      id: 'mystery',
      title: 'The mystery die',
      minutes: 6,
      notes:
        'This die is fair or secretly loaded, and you will not know which either. Take a show of hands after 12 throws, and again as the throws grow. Vote, then show the truth. Pupils do task 3.',
      ask: 'How many of each face would a fair die give? How many throws do you want before you are sure?',
      answer:
        'About a sixth of the throws each. A dozen throws tell you very little; it takes hundreds.',
      screens: [screen('mystery', {}), task(3, 'Weigh the evidence.', 2)],
    },
    {
      id: 'due',
      title: 'Is it due?',
      minutes: 11,
      notes: `Pairs count their throws until a double six. After three minutes, let each pair finish the wait they are on, or the longest waits will be lost. Enter them all, with “Enter results”. Then simulate 10,000 waits: the mean is ${figure.waitFor(12)} throws and the median ${figure.medianWaitFor(12)}. Last, look at the runs that had already missed 20 times.`,
      ask: 'Why is the mean above the median? Who has missed 20 times? Would you swap dice with a pair who are just starting?',
      answer: `A few very long waits pull the mean up. Swapping changes nothing: the next throw still hits about ${figure.chanceOf(12)} of the time.`,
      screens: [
        pairWork(
          'Wait for a double six',
          [
            ['throw:2.5', 'Keep throwing'],
            ['tally:9', 'Count every throw'],
            ['dice:6.6', 'Note the wait. Start again'],
          ],
          { say: 'We waited … throws', timer: 3 },
        ),
        screen('class-chart', { pool: 'waits', need: 12 }, 0),
        screen('runs', { need: 12, after: 20 }),
      ],
    },
    {
      id: 'exit-ticket',
      title: 'Exit ticket',
      minutes: 2,
      notes: 'Pupils do task 4 on their own. Task 5 is the exit question.',
      screens: [task(4, 'On your own: the mean wait, and the median.', 2)],
      pages: [ANSWERS],
    },
    {
      id: 'exit-question',
      title: 'Exit question',
      minutes: 2,
      notes:
        'This is task 5, done on their own. Then press on to the grid, and check its first part together with “Show all”.',
      ask: 'A player needs a 10, and has missed eight times. What is the chance of a 10 on the next throw? List the throws, and explain whether the misses matter.',
      answer: `${TENS}: [4,6], [5,5] and [6,4]. The misses do not matter.`,
      screens: [
        slide('Eight misses. What is the chance of a 10 on the next throw?', 'clock:10,throw:?.?', {
          line: 'Task 5. List the throws, and explain whether the misses matter.',
          answer: `${TENS}. The misses do not matter.`,
        }),
        screen('walk', { total: 10 }),
      ],
    },
  ],
  sections: [
    watchFor(
      '**“Every total is equally likely.”** The throws are; the totals are not. Point to the squares.',
      '**“There are 21 outcomes.”** They have merged [5,6] with [6,5]. Ask what the blue die shows. Would painting both dice white change the chances?',
      '**“It is due.”** Proportions settle because new throws swamp the old ones, not because the dice correct them.',
    ),
    supportAndStretch(
      `**Support.** Give out the larger [blank grid](/print/grid-blank/), and fill in its first row together. They finish it, then colour equal totals and count them. Keep chances as “so many out of ${OUTCOMES}”.`,
      `**Stretch.** Which number is easiest in the game? (The 6, with ${figure.waysToMake(6)} throws.) Find the chance of missing the 12 on 50 throws running. (${figure.stillWaiting(50)}.) Does it help to go first? [Race to find out](/simulate/?goal=6&present=fair#is-the-game-fair).`,
    ),
    curriculumLinks(
      '**England, Key Stage 3:** recording and analysing probability experiments; sample spaces; listing outcomes in grids.',
      '**Common Core:** 7.SP.C.5–8 (probability, from long-run frequency to compound events; 8b takes double sixes as its example).',
    ),
  ],
  worksheet: TASK_SHEET,
} satisfies Plan;
