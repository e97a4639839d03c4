import type { Plan } from '@lib/lesson';
import { supportAndStretch, watchFor } from './prose';
import {
  opening,
  pairWork,
  slide,
  stories,
  sums,
  worksheet,
  worksheetAndAnswers,
  worksheetSlide,
} from './screens';

export default {
  path: '/teach/week/stories/',
  title: 'Number stories',
  pageTitle: 'Week 3, day 1: Number stories',
  description:
    'A 30-minute Year 1 lesson on addition word problems: two parts together, and first, then, now, acted out in pictures before they are written.',
  summary: 'First, then, now',
  ages: [5, 7],
  week: 3,
  day: 1,
  aim: 'Children act out an adding story, turn it into a part-whole picture and a sentence, and say what each number stands for.',
  kit: 'The projector. For each pair: two dice, twelve counters in two colours, and a sheet of paper for a pond. For each child: a [stories worksheet](/print/worksheet/?topic=stories).',
  opening: opening('Number stories', 'ducks:3.2'),
  steps: [
    {
      id: 'warm-up',
      title: 'Sums we know',
      minutes: 3,
      notes: 'Three sums from last week: 6 + 2, 4 + 4 and 9 + 3. Take a method for each.',
      ask: 'Did you count on, use a double, or make ten?',
      screens: [sums({ facts: '6.2,4.4,9.3', look: 'numerals' })],
    },
    {
      id: 'together',
      title: 'Two parts together',
      minutes: 5,
      notes:
        'Read each line aloud as its animals appear. Partners retell the story before you show the part-whole picture, and only then is it written. The stories are 4 + 3 and 5 + 5.',
      ask: 'What does the 4 stand for? And the 3? What are we trying to find?',
      answer: 'The blue ducks, the amber ducks, and all the ducks: the whole.',
      screens: [stories('Two parts together', { story: 'together', facts: '4.3,5.5' })],
    },
    {
      id: 'first-then-now',
      title: 'First, then, now',
      minutes: 7,
      notes:
        'In these, something happens. The last picture is behind a bush, so children must work it out. Act 5 + 2 with children at the front, then do 8 + 4 on fingers or frames. The third story, 6 + 3, hides what happened in the middle, as two on the worksheet hide a part.',
      ask: 'What happened first? Then what? Will there be more now, or fewer?',
      answer: '7 ducks, 12 rabbits, and 3 more fish.',
      screens: [
        stories('First, then, now', { facts: '5.2,8.4' }),
        stories('What happened?', { facts: '6.3', unknown: 'second', cast: 'fish' }),
      ],
    },
    {
      id: 'in-pairs',
      title: 'Tell your own',
      minutes: 12,
      notes:
        'One die says how many are on the pond at first, and the other how many come. One child tells the story and moves the counters. The partner writes its sentence. Press on for the worksheet, and read its stories aloud.',
      ask: 'Which counters are this number in your sentence?',
      screens: [
        pairWork(
          'Tell your own story',
          [
            ['throw:4.2', 'Throw two dice'],
            ['ducks:4.2', 'Act out a story'],
            ['write:4.2.6', 'Write it'],
          ],
          { say: 'First … Then … Now …', timer: 6 },
        ),
        worksheetSlide('First … Then … Now …', 6),
      ],
      pages: worksheetAndAnswers('topic=stories'),
    },
    {
      id: 'exit-question',
      title: 'Exit question',
      minutes: 3,
      notes:
        'This time the sentence comes first. Partners tell each other a story for it. Hear two.',
      ask: 'Does the story start with 7? Do 2 more come? Does it end with 9?',
      screens: [slide('Tell a story for this', 'write:7.2.9', { say: 'First … Then … Now …' })],
    },
  ],
  sections: [
    watchFor(
      '**Adding whichever two numbers they hear.** It works until a part is hidden. Ask for the story again, with counters, before any sum.',
      '**Answering with a bare number.** Ask “seven what?”',
      '**Counting all three pictures together.** They are one pond at three times, like a comic strip.',
    ),
    supportAndStretch(
      '**Children who cannot read yet.** The pictures tell the whole story. Let them move counters as you read, with [small numbers](/classroom/?activity=story&facts=2.1,3.2,4.1,2.2), and do only the first two stories on the sheet.',
      '**Stretch.** Try [stories with any number hidden](/classroom/?activity=story&unknown=mixed&story=mixed&faces=0-10), or a [sheet that goes past ten](/print/worksheet/?topic=stories&family=bridging).',
      '**Afterwards.** Tomorrow: [missing parts](/teach/week/missing-parts/).',
    ),
  ],
  practice: 'facts=4.3,5.5,5.2,8.4,6.3,7.2',
  worksheet: worksheet('topic=stories'),
  next: 'missing-parts',
} satisfies Plan;
