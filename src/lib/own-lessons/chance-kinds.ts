import { eventOf, eventWords, valueOf, valuesFor } from '@lib/events';
import {
  allThrows,
  CENTENNIAL_RULES,
  CLOCK_NUMBERS,
  STANDARD_RULES,
  TURN_KINDS,
  type RuleSet,
} from '@lib/rules';
import { listOf } from '@lib/language';
import { textWords } from '@lib/text';
import {
  ending,
  menu,
  numbers,
  preset,
  type Field,
  type Kind,
  type Option,
  type Settings,
} from './fields';

const rulesOf = ({ game }: Settings): RuleSet =>
  game === 'centennial' ? CENTENNIAL_RULES : STANDARD_RULES;

const dice = menu('game', 'Dice', [
  ['', 'Two'],
  ['centennial', 'Three, as in Centennial'],
]);

function event(label: string, settings: Settings): Field {
  const about = (kind: 'total' | 'number', key: string): Option[] =>
    valuesFor(kind, rulesOf(settings)).map((value) => [
      `${key}=${value}`,
      eventWords.title({ kind, value }),
    ]);
  const others = (['double', 'even', 'six'] as const).map((kind): Option => [
    `event=${kind}`,
    eventWords.title({ kind }),
  ]);
  const options = [...about('total', 'total'), ...others, ...about('number', 'need')];
  return preset(label, ['event', 'need', 'total'], options);
}

/** Three dice cannot make 2, nor two dice 18, so a change of dice takes the nearest total. */
function withPossibleTotal(settings: Settings): Settings {
  const wanted = Number(settings.total);
  if (!Number.isInteger(wanted) || settings.kit) return settings;
  return { ...settings, total: String(valueOf(eventOf('total', rulesOf(settings), wanted))) };
}

const threeDice = (): Option[] =>
  allThrows(CENTENNIAL_RULES)
    .filter((faces) => faces.join() === [...faces].sort().join())
    .map((faces) => [faces.join(''), listOf(faces.map(String))]);

export const CHANCE: readonly Kind[] = [
  {
    activity: 'walk',
    name: 'The grid of throws',
    about: 'Each throw is judged, then the chance.',
    picture: 'grid',
    starts: { total: '7' },
    inView: 2,
    fields: (settings) => [event('Look for', settings), dice],
    tidy: withPossibleTotal,
  },
  {
    activity: 'odds',
    name: 'Guess the odds',
    about: 'A guess, and a picture that settles it.',
    picture: 'say:?,grid:7',
    starts: { part: 'squares' },
    fields: () => [
      menu('part', 'Question', [
        ['squares', 'How many different throws?'],
        ['white', 'Double 1, or a 1 and a 2?'],
        ['ones', 'How many throws show a 1?'],
        ['cliff', 'How many ways has a 7?'],
        ['pyramid', 'Which total comes up most?'],
        ['wait', 'How long is the wait for a 12?'],
        ['due', 'Is a 12 ever due?'],
        ['game', 'Which takes longer: 1 to 6, or 12?'],
        ['lead', 'How safe is a lead?'],
      ]),
    ],
  },
  {
    activity: 'class-chart',
    name: 'The class’s chart',
    about: 'Their own results, then the theory.',
    picture: 'tally:12',
    starts: { pool: 'totals' },
    inView: 2,
    fields: () => [
      preset(
        'Chart of',
        ['pool', 'need'],
        [
          ['pool=totals', 'Their totals'],
          ...CLOCK_NUMBERS.map((need): Option => [
            `pool=waits&need=${need}`,
            `Their waits for ${need}`,
          ]),
        ],
      ),
      ending('The theory', [
        ['', 'Comes next'],
        ['0', 'Waits for a later screen'],
      ]),
    ],
  },
  {
    activity: 'throws',
    name: 'Many throws',
    about: 'From one throw to a million, charted.',
    picture: 'throw:3.4/cards:7',
    starts: { total: '7' },
    inView: 3,
    fields: (settings) => [
      event('After the totals, follow', settings),
      dice,
      menu('relative', 'Chart', [
        ['', 'Frequency'],
        ['1', 'Relative frequency'],
      ]),
    ],
    tidy: withPossibleTotal,
  },
  {
    activity: 'runs',
    name: 'Simulated waits',
    about: 'How long until it comes? Is it due?',
    picture: 'dice:6.6,clock:12',
    starts: { need: '12' },
    inView: 3,
    fields: ({ need }) => [
      menu('need', 'Wait for', [...numbers(1, 12), ['clock', 'The whole clock']]),
      dice,
      ...(need === 'clock'
        ? []
        : [
            menu('after', 'Ask “Is it due?” after', [
              ['', 'A long wait'],
              ...[3, 5, 10, 20, 36, 50].map((each): Option => [String(each), `${each} misses`]),
            ]),
          ]),
    ],
  },
  {
    activity: 'mystery',
    name: 'The mystery die',
    about: 'Fair or loaded? The class decides.',
    picture: 'dice:?',
    fields: () => [
      // Each is the number of one such die.
      menu('mystery', 'The die is', [
        ['', 'A surprise, even to you'],
        ['104', 'Fair'],
        ['105', 'A little loaded'],
        ['101', 'Heavily loaded'],
      ]),
    ],
  },
  {
    activity: 'fair',
    name: 'Is the game fair?',
    about: 'Many races. Does going first help?',
    picture: 'clock:8,clock:7',
    inView: 3,
    fields: () => [
      menu('players', 'Players', numbers(2, 6, 2)),
      menu('goal', 'Finish at', numbers(4, 12, 12)),
      menu(
        'turn',
        'A turn',
        TURN_KINDS.map((each) => [each === 'single' ? '' : each, textWords.rules.turnNames[each]]),
      ),
    ],
  },
  {
    activity: 'makes',
    name: 'What three dice make',
    about: 'Every number in one throw.',
    picture: 'dice:2.3.6',
    starts: { throws: '236' },
    inView: 2,
    fields: () => [
      menu('throws', 'The throw', [['', 'Any throw'], ...threeDice()]),
      menu('need', 'Find', [
        ['', 'Every number that it makes'],
        ...CLOCK_NUMBERS.map((need): Option => [String(need), `The run from ${need}`]),
      ]),
    ],
  },
];
