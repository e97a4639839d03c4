// What the editor offers. An activity joins it with one entry in `ADDING` or `CHANCE`.
import { additionWords, FAMILIES, PICTURES } from '@lib/addition';
import { countOf } from '@lib/english';
import { numbersFrom } from '@lib/rules';
import { LOOKS, sumWords } from '@lib/sums';
import { CHANCE } from './chance-kinds';
import {
  CHOOSES_SUMS,
  ending,
  menu,
  numbers,
  picture,
  preset,
  text,
  without,
  type Field,
  type Kind,
  type Option,
  type Settings,
} from './fields';
import { MOST, type OwnScreen } from './own-lesson';

const heading = text('title', 'Heading before the first one', 60);

const drawing = (): Field[] => [
  {
    type: 'samples',
    key: 'picture',
    label: sumWords.picture,
    options: [
      ['', sumWords.bestPicture],
      ...PICTURES.map((each): Option => [each, additionWords.pictures[each]]),
    ],
  },
  {
    type: 'samples',
    key: 'look',
    label: sumWords.look,
    options: LOOKS.map((each) => [each === 'dots' ? '' : each, sumWords.looks[each]]),
  },
];

/** Without each numbered `key` whose `partner` is not given. */
const paired = (settings: Settings, key: string, partner: string): Settings =>
  Object.fromEntries(
    Object.entries(settings).filter(
      ([each]) => !each.startsWith(key) || settings[each.replace(key, partner)],
    ),
  );

const ADDING: readonly Kind[] = [
  {
    activity: 'add',
    name: 'Sums',
    about: 'Each is asked, worked and answered.',
    picture: 'dice:5.3',
    addends: 3,
    missing: { ask: 'missing' },
    until: 5,
    fields: () => [
      ...drawing(),
      text('question', 'Question on the board', 60),
      heading,
      { type: 'switch', key: 'flash', label: 'Show the dice briefly, then hide them' },
    ],
  },
  {
    activity: 'story',
    name: 'Number stories',
    about: 'Told in pictures, then as a sum.',
    picture: 'ducks:3.2',
    addends: 2,
    missing: { unknown: 'second' },
    sheet: 'stories',
    inView: 2,
    until: 3,
    fields: () => [
      menu('unknown', 'What to find', [
        ['', 'The total'],
        ['second', 'The second number'],
        ['first', 'The first number'],
        ['mixed', 'Each in turn'],
      ]),
      menu('story', 'Kind of story', [
        ['', 'First, then, now'],
        ['together', 'Two parts together'],
        ['mixed', 'Each in turn'],
      ]),
      menu('cast', 'Who is in it', [
        ['', 'Each in turn'],
        ['ducks', 'Ducks'],
        ['rabbits', 'Rabbits'],
        ['fish', 'Fish'],
      ]),
      heading,
    ],
  },
  {
    activity: 'families',
    name: 'Fact families',
    about: 'One picture, and all its sentences.',
    picture: 'parts:5.3.8',
    addends: 2,
    sheet: 'families',
    until: 3,
    fields: () => [
      menu('total', 'Write the total', [
        ['', 'Sometimes first'],
        ['last', 'Last'],
        ['first', 'First'],
      ]),
      heading,
    ],
  },
  {
    activity: 'glance',
    name: 'Quick looks',
    about: 'Dots for a moment, in one group or two.',
    picture: 'frame:5.2',
    addends: 2,
    apart: true,
    inView: 1,
    until: 5,
    fields: () => [
      menu('show', 'Show', [
        ['', 'Scattered dots'],
        ['frames', 'Ten frames'],
      ]),
      menu('most', 'With no list, go up to', [
        ['', '5'],
        ['to10', '10'],
      ]),
      heading,
    ],
  },
  {
    activity: 'slide',
    name: 'Slide',
    about: 'A question, or what pairs should do.',
    picture: 'sheet,pencil',
    starts: { title: 'Talk to your partner', picture1: 'say:?' },
    fields: () => [
      text('title', 'Heading', 70),
      ...[1, 2, 3].flatMap((place) => [
        picture(place),
        text(`caption${place}`, `Caption ${place}`, 36),
      ]),
      text('line', 'Line under the pictures', 70),
      text('say', 'Sentence for children to say', 70),
      text('answer', 'Answer, for you alone', 200),
      menu('timer', 'Timer, in minutes', [['', 'None'], ...numbers(1, 20)]),
    ],
    tidy: (settings) => paired(settings, 'caption', 'picture'),
  },
  {
    activity: 'race',
    name: 'Team race',
    about: 'The class adds every throw.',
    picture: 'clock:4.6',
    starts: { goal: '6', rounds: '7' },
    inView: 3,
    fields: () => [
      menu('goal', 'Finish at', numbers(4, 12, 12)),
      menu('teams', 'Teams', numbers(1, 6, 2)),
      menu('rounds', 'Rounds at most', [...numbers(1, 20, 10), ['none', 'No limit']]),
      menu('style', 'Each team has', [
        ['', 'A clock to cross off'],
        ['counter', 'A clock with hands'],
      ]),
      ...drawing(),
    ],
  },
  {
    activity: 'game',
    name: 'The game',
    about: 'Played on the board, a press a throw.',
    picture: 'throw:2.1,clock:3',
    starts: { goal: '6' },
    inView: 3,
    fields: () => [
      preset(
        'Who plays',
        ['players', 'computers', 'seats'],
        [
          ['', 'The class and the computer'],
          ['players=1&computers=0', 'The class alone'],
          ...[2, 3, 4, 5, 6].map((count): Option => [
            `players=${count}&computers=0`,
            `${count} players`,
          ]),
        ],
      ),
      menu('goal', 'Finish at', numbers(4, 12, 12)),
      ending('Play', [
        ['', 'To the end'],
        ...numbersFrom(1, MOST.until).map((each): Option => [String(each), countOf(each, 'throw')]),
      ]),
      menu('game', 'Game', [
        ['', 'Round the Clock'],
        ['centennial', 'Centennial, with three dice'],
      ]),
      menu('rounds', 'Rounds at most', [['', 'No limit'], ...numbers(1, 20)]),
    ],
    // The throws that our plans set are of two dice.
    tidy: (settings) => (settings.game === 'centennial' ? without(settings, ['throws']) : settings),
  },
  {
    activity: 'ways',
    name: 'Find all the ways',
    about: 'Every throw that makes a total.',
    picture: 'grid:7',
    until: 1,
    starts: { total: '7' },
    fields: () => [
      menu('total', 'Total', numbers(0, 20)),
      menu('faces', 'Dice', [
        ['', '1 to 6, if they can make it'],
        ['0-10', '0 to 10'],
      ]),
      menu('left', 'How many are left', [
        ['', 'Shown'],
        ['0', 'Hidden'],
      ]),
    ],
    tidy: (settings) => {
      const total = Number(settings.total);
      return total < 2 || total > 12 ? { ...settings, faces: '0-10' } : settings;
    },
  },
  {
    activity: 'vote',
    name: 'Vote',
    about: 'A show of hands, counted.',
    picture: 'tally:7',
    starts: { title: 'Do you agree?' },
    fields: () => [
      text('title', 'Question on the board', 70),
      ...[1, 2, 3, 4].map((place) => text(`option${place}`, `Choice ${place}`, 18)),
      text('answer', 'Answer, for you alone', 200),
    ],
    tidy(settings) {
      const given = Object.keys(settings).filter((key) => key.startsWith('option'));
      // A lone choice is no vote, so it stays yes or no until there is a second.
      const options = given.length === 1 ? paired(settings, 'option', 'none') : settings;
      return paired(options, 'picture', 'option');
    },
  },
  {
    activity: 'tablets',
    name: 'Tablets',
    about: 'A code that opens this lesson’s sums.',
    picture: 'tablet',
    addends: 2,
    fields: () => [],
  },
];

export const KIND_GROUPS = [
  { name: 'Adding, talking and playing', kinds: ADDING },
  { name: 'Chance, for older classes', kinds: CHANCE },
] as const;

export const KINDS: readonly Kind[] = [...ADDING, ...CHANCE];

export const kindOf = ({ activity }: Pick<OwnScreen, 'activity'>): Kind | undefined =>
  KINDS.find((kind) => kind.activity === activity);

/** What the dice may be asked to throw when "Sums" has no list. */
export function dealtSums(): Field {
  return preset('Or let the dice choose', CHOOSES_SUMS, [
    ['', 'Any throw of two dice'],
    ['sums=one', 'One die'],
    ...[5, 10, 20].map((most): Option => [`sums=to${most}`, `Totals to ${most}`]),
    ...FAMILIES.map((each): Option => [`family=${each}`, additionWords.families[each]]),
    ['sums=three', 'Three dice'],
  ]);
}

/** A new screen, which takes over the sums of the one that it `replaces` if it can use them. */
export function screenOf(
  { activity, starts = {}, addends, apart }: Kind,
  replaces?: OwnScreen,
): OwnScreen {
  const sums = addends && replaces?.sums?.filter((sum) => sum.split('+').length <= addends);
  return { activity, settings: starts, sums, apart: apart ?? replaces?.apart };
}
