import type { Plan } from '@lib/lesson';
import { supportAndStretch, watchFor } from './prose';
import { opening, pairWork, quickLooks, sums, worksheet } from './screens';

export default {
  path: '/teach/week/see-it/',
  title: 'See it without counting',
  pageTitle: 'Week 1, day 1: See it without counting',
  description:
    'A 25-minute Year 1 subitising lesson: quick looks at dice, scattered dots and ten frames, so that children see how many without counting.',
  summary: 'Quick looks',
  ages: [5, 7],
  week: 1,
  day: 1,
  aim: 'Children say how many at a glance, and see smaller groups inside a larger one. This is subitising, and every later way of adding leans on it.',
  kit: 'The projector. For each pair: a die, a cup and six counters.',
  opening: opening('See it without counting', 'dice:5,frame:5'),
  steps: [
    {
      id: 'pips',
      title: 'Quick dice',
      minutes: 4,
      notes:
        'One die shows for a moment, four times. Children hold up that many fingers all at once, without raising them one by one. Press on to check.',
      ask: 'Did you count, or did you just know? Draw its pattern in the air.',
      screens: [sums({ sums: 'one', flash: 1, picture: 'pips' }, 4)],
    },
    {
      id: 'scattered',
      title: 'Scattered dots',
      minutes: 6,
      notes:
        'Now there is no pattern to remember. Wait for every eye, then press: the card turns over for a moment. The next press leaves it face up, for children to ring in the air the groups that they saw. The colours then show one way, and theirs may be another. The cards have 3, 4, 5, 5 and 6 dots.',
      ask: 'How did you see it? Who saw it another way?',
      answer: 'Any two groups that make the number, such as 3 and 2 for 5.',
      screens: [quickLooks('Scattered dots', { facts: '3.0,2.2,3.2,4.1,3.3' })],
    },
    {
      id: 'ten-frames',
      title: 'Ten frames',
      minutes: 5,
      notes:
        'The first frame has just its top row full. Agree that a full row is always 5, so nobody need count it again. Then come 4, 6, 7 and 10.',
      ask: 'Is the top row full? How many more are under it?',
      answer: '6 is 5 and 1, and 7 is 5 and 2. Two full rows are 10.',
      screens: [quickLooks('Ten frames', { show: 'frames', facts: '5.0,4.0,5.1,5.2,5.5' })],
    },
    {
      id: 'in-pairs',
      title: 'Peep and say',
      minutes: 7,
      notes:
        'One child hides up to five counters under the cup, lifts it while saying “peep”, and puts it down again. The partner says how many, and how they saw them. They lift the cup to check, and swap.',
      ask: 'Which numbers are easy to see? How could you lay out five to make it easier?',
      screens: [
        pairWork(
          'Peep and say',
          [
            ['cup:?', 'Hide some counters'],
            ['lift:4', 'Peep!'],
            ['say:4', 'Say how many'],
          ],
          { say: 'I saw … and …, so it is …', timer: 7 },
        ),
      ],
    },
    {
      id: 'exit-question',
      title: 'Exit question',
      minutes: 3,
      notes:
        'One last card. Children show the number against their chests, where only you can see it. Note who nods or points at each dot.',
      ask: 'How many? Show me the two groups on your two hands.',
      answer: '5, as 2 and 3.',
      screens: [quickLooks('One last look', { facts: '2.3' })],
    },
  ],
  sections: [
    watchFor(
      '**Counting the picture in their heads.** Lips move after the card has gone. Drop back to 2 and 3 dots until those are instant.',
      '**Knowing only the die’s patterns.** Lay five counters as on a die, nudge one, and ask whether it is still five.',
      '**Counting the full row.** Cover it with a whole hand: five fingers, five counters.',
    ),
    supportAndStretch(
      '**Children who cannot read yet.** Nothing here needs reading: fingers give every answer. Keep to [one, two and three dots](/classroom/?activity=glance&facts=2.0,1.0,3.0,2.1,1.1), and let them copy each card with counters.',
      '**Stretch.** Try [up to ten scattered dots](/classroom/?activity=glance&most=to10). With [ten frames](/classroom/?activity=glance&show=frames&most=to10), ask how many spaces were empty.',
      '**Afterwards.** Three quick looks make a good start to any lesson. Tomorrow: [parts and the whole](/teach/week/parts-and-whole/).',
    ),
  ],
  practice: 'facts=1.1,2.1,2.2,3.1,3.2,4.1',
  worksheet: worksheet('level=1'),
  next: 'parts-and-whole',
} satisfies Plan;
