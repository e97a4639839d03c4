import type { Plan } from '@lib/lesson';
import { supportAndStretch, watchFor } from './prose';
import { opening, pairWork, quickLooks, screen, slide, sums, worksheet } from './screens';

const THE_WHOLE = 'These are the parts. What is the whole?';

export default {
  path: '/teach/week/parts-and-whole/',
  title: 'Parts and the whole',
  pageTitle: 'Week 1, day 2: Parts and the whole',
  description:
    'A 25-minute Year 1 lesson on the part-whole model: two dice are the parts, their total is the whole, and 5 can be split in several ways.',
  summary: '3 and 2 make 5',
  ages: [5, 7],
  week: 1,
  day: 2,
  aim: 'Children use the words “part” and “whole”, and find that one whole can be made of different parts.',
  kit: 'The projector. For each pair: five counters, and three paper plates or drawn rings, laid out like the picture on the board.',
  opening: opening('Parts and the whole', 'parts:3.2.5'),
  steps: [
    {
      id: 'warm-up',
      title: 'Quick looks',
      minutes: 4,
      notes:
        'Three cards like yesterday’s. As children describe the groups that they saw, give them today’s word: each group is a part.',
      ask: 'What parts did you see? How many on the whole card?',
      screens: [quickLooks('Quick looks', { facts: '2.1,3.1,3.2' })],
    },
    {
      id: 'two-parts',
      title: 'Two parts, one whole',
      minutes: 7,
      notes:
        'Each die is a part, and keeps its colour in the picture. Hold out one fist for each part, and clasp your hands for the whole. Have the class do it with you for 3 + 1, 2 + 3, 4 + 2 and 3 + 3.',
      ask: 'Which ring is for the blue die? Can a part be bigger than the whole?',
      answer: 'No. Each part is inside the whole.',
      screens: [sums({ facts: '3.1,2.3,4.2,3.3', picture: 'parts', question: THE_WHOLE })],
    },
    {
      id: 'in-pairs',
      title: 'Split five',
      minutes: 7,
      notes:
        'Pairs put five counters on the top plate. One child slides them down into two parts, and the other says the sentence. They slide them back to the whole before trying another way.',
      ask: 'Where has the whole gone? Do you still have five?',
      answer: 'The same five counters are now in the two parts.',
      screens: [
        pairWork(
          'Split five',
          [
            ['counters:5', 'Start with the whole'],
            ['parts:4.1.5', 'Make two parts'],
            ['parts:?.?.5', 'Find another way'],
          ],
          { say: '… is a part, … is a part, 5 is the whole', timer: 7 },
        ),
      ],
    },
    {
      id: 'all-the-ways',
      title: 'Ways to make 5',
      minutes: 4,
      notes:
        'Collect the pairs’ ways. Tap each on the grid, or press forward to show one. If a pair put all five on one plate, praise it: a part can be 0, though a die cannot show it.',
      ask: 'As one part gets bigger, what happens to the other?',
      answer: 'It gets smaller by the same amount.',
      screens: [screen('ways', { total: 5 }, 1)],
    },
    {
      id: 'exit-question',
      title: 'Exit question',
      minutes: 3,
      notes:
        'The whole is 4, and both parts are hidden. Children show one part on each hand. The next screen shows just one of the right answers.',
      ask: 'Show me two parts that make 4. Is your neighbour’s way the same?',
      answer: '3 and 1, 2 and 2, or 4 and 0, either way round.',
      screens: [
        slide('What could the parts be?', 'parts:?.?.4'),
        slide('Here is one way', 'parts:3.1.4'),
      ],
    },
  ],
  sections: [
    watchFor(
      '**Filling all three plates at once.** They then count ten counters. There are only five, and they move.',
      '**Thinking that parts must be equal.** Five cannot be split that way, which is why it is today’s number.',
      '**Calling the top ring the whole because it is on top.** Turn the plates round, and ask again.',
    ),
    supportAndStretch(
      '**Children who cannot read yet.** Stand three children in a hoop, and let them walk into two smaller hoops while everyone says the sentence. Then split three counters, and four.',
      '**Stretch.** Split six, and put the ways in order to prove that none is missing. Check them [on the grid](/classroom/?activity=ways&total=6). Can a whole have three parts?',
      '**Afterwards.** Tomorrow: [count all, and write it](/teach/week/count-all/).',
    ),
  ],
  practice: 'facts=4.1,3.2,2.3,1.4,3.1,2.2',
  worksheet: worksheet('facts=4.1,3.2,2.3,1.4,3.1,2.2,2.1,1.3'),
  next: 'count-all',
} satisfies Plan;
