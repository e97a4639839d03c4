import type { Plan } from '@lib/lesson';
import { supportAndStretch, watchFor } from './prose';
import { opening, pairWork, sums, worksheet, worksheetAndAnswers, worksheetSlide } from './screens';

const three = (throws: string, picture: string): ReturnType<typeof sums> =>
  sums({ sums: 'three', throws, picture }, throws.split(',').length);

export default {
  path: '/teach/week/three-dice/',
  title: 'Three dice',
  pageTitle: 'Week 3, day 4: Three dice',
  description:
    'A 30-minute Year 1 or Year 2 lesson on adding three numbers, by looking first for a ten or a double.',
  summary: '6 + 3 + 4',
  ages: [5, 7],
  week: 3,
  day: 4,
  aim: 'Children add three numbers in whichever order is easiest, looking first for two that make ten, or a double.',
  kit: 'The projector. For each pair: three dice, two ten frames, twenty counters and a small whiteboard. For each child: a [three dice worksheet](/print/worksheet/?topic=three).',
  opening: opening('Three dice', 'throw:6.3.4'),
  steps: [
    {
      id: 'warm-up',
      title: 'Tens and doubles',
      minutes: 4,
      notes:
        'Today’s tools: 6 + 4, 5 + 5, 3 + 3 and 10 + 3. Leave the answers where all can see them.',
      ask: 'Which of these did you just know?',
      screens: [sums({ facts: '6.4,5.5,3.3,10.3', look: 'numerals' })],
    },
    {
      id: 'find-a-ten',
      title: 'Find a ten',
      minutes: 7,
      notes:
        'The first throw is 6, 3 and 4. Let someone add from left to right, then ask for an easier way. A press brings the two that make ten together. Then come 2, 5 and 5, and 4, 5 and 6.',
      ask: 'Can you see two that make ten? Does moving the dice change the total?',
      answer: 'It does not. The totals are 13, 12 and 15.',
      screens: [three('634,255,456', 'frames')],
    },
    {
      id: 'find-a-double',
      title: 'Find a double',
      minutes: 5,
      notes:
        'Neither of these throws has a ten: 4, 1 and 4, then 2, 6 and 6. Add the double first, and count on the rest.',
      ask: 'There is no ten. What else do we know by heart?',
      answer: 'Doubles. The totals are 9 and 14.',
      screens: [three('414,266', 'parts')],
    },
    {
      id: 'in-pairs',
      title: 'Pick your pair',
      minutes: 11,
      notes:
        'One child throws three dice, slides two together, and says why. The partner adds the third, and writes the sentence. With no ten and no double, they start from the largest. A throw with a ten in it wins the pair a counter. Press on for the worksheet.',
      ask: 'Why those two? Add them in another order: do you get the same?',
      screens: [
        pairWork(
          'Pick your pair',
          [
            ['throw:4.2.6', 'Throw three dice'],
            ['dice:4._.6/cards:10', 'Find a ten or a double'],
            ['write:10.2.12', 'Add the last one'],
          ],
          { say: '… and … make …, and … more is …', timer: 5 },
        ),
        worksheetSlide('… and … make …, and … more is …', 6),
      ],
      pages: worksheetAndAnswers('topic=three'),
    },
    {
      id: 'exit-question',
      title: 'Exit question',
      minutes: 3,
      notes:
        'The throw is 4, 6 and 4, which has both a ten and a double. Children write the two that they would add first, and the total.',
      ask: 'Which two did you choose? What was left to add?',
      answer: '14, as 10 and 4, or as 8 and 6.',
      screens: [three('464', 'frames')],
    },
  ],
  sections: [
    watchFor(
      '**Forgetting the third die, or using one twice.** Slide each die away once it has been added.',
      '**Always going from left to right.** Ask them to look at all three, hands in laps, before they start.',
      '**Writing 6 + 4 = 10 + 3 = 13.** The first two sides are not the same amount. Write two sentences.',
    ),
    supportAndStretch(
      '**Children who cannot read yet.** Fix two dice on 5 and 5, and throw only the third, building each total on the frames. If partners are shaky, use the [partners worksheet](/print/worksheet/?family=partners).',
      '**Stretch.** Use [dice that go up to 10](/classroom/?activity=add&sums=three&faces=0-10). How many different throws of three dice make 12? Or play [Centennial](/centennial/).',
      '**Afterwards.** Tomorrow: [games day](/teach/week/games-round-the-clock/).',
    ),
  ],
  practice: 'facts=6.4,4.6,5.5,4.4,6.6,10.2,10.3,10.5',
  worksheet: worksheet('topic=three'),
  next: 'games-round-the-clock',
} satisfies Plan;
