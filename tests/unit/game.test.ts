import { describe, expect, test } from 'vitest';
import { resultOf, seatsFor, stateOf, switchStepRule, undoThrow, versusResults } from '@lib/engine';
import * as play from '@lib/game';
import { CENTENNIAL_RULES, DOUBLE_STEP_RULES, isVariantOf, STANDARD_RULES } from '@lib/rules';
import { fakeBrowser } from './fake-browser';
import { matchAt, settingsAt, thrown } from './tables';

const linkTo = (settings) => play.GAME_LINK.query(play.settingsToLink(settings));
const named = (settings, ...names) => ({
  ...settings,
  seats: settings.seats.map((seat, index) => ({ ...seat, name: names[index] })),
});

test.each(['?seats=pcp', '?seats=cp&goal=6', '?seats=rpc', '?players=2&computers=1&read=1'])(
  'a copied link keeps the order of the seats, and who reads the dice: %s',
  (search) => expect(linkTo(settingsAt(search))).toBe(search),
);

describe('presets', () => {
  const family = named(settingsAt('?seats=cpp&turn=rollOn&rounds=5&pace=quick'), '', 'Ann', 'Bo');

  test.each(play.PRESET_NAMES)(
    '%s keeps the kind of turn, and is then the one chosen',
    (preset) => {
      const settings = play.applyPreset(preset, family);
      expect(settings.rules).toMatchObject({ turn: 'rollOn', rounds: 5 });
      expect(play.presetOf(settings)).toBe(preset);
    },
  );

  test('the players come back after Solo', () => {
    const solo = play.applyPreset('solo', play.applyPreset('solo', family));
    expect(solo.seats.map(({ name }) => name)).toEqual(['Ann']);
    expect(play.applyPreset('standard', solo)).toEqual(family);
  });
});

test('a computer is known for one whatever it is called', () => {
  const { seats } = named(settingsAt('?seats=pccc'), 'Mum', 'Dad', 'My computer', '');
  expect(play.playersOf(seats).map(({ name }) => name)).toEqual([
    'Mum',
    'Dad (computer)',
    'My computer',
    'Computer 3',
  ]);
  expect(play.words.controls.lookFor(play.playersOf(seats)[0], 1)).toBe('Mum, look for a 1');
  expect(play.words.controls.lookFor(play.playersOf(settingsAt('').seats)[0], 1)).toBe(
    'Look for a 1',
  );
});

test('only those who read the dice are asked', () => {
  expect(['15', '15 15'].map((throws) => matchAt('?seats=pr', throws).unread)).toEqual([
    false,
    true,
  ]);
});

test('undo takes back a half-entered throw before a whole one', () => {
  const half = { ...matchAt('?players=2&dice=real', '15'), picked: [3, null] };
  expect(undoThrow(half)).toMatchObject({ picked: undefined, events: half.events });
  expect(undoThrow(undoThrow(half)).events).toEqual([]);
  expect(thrown(half, '34').picked).toBeUndefined();
});

test('a game that has been counted never says that it is not', () => {
  const won = play.GAMES.beforeSave(matchAt('?rounds=1', '15 66'), fakeBrowser().tab());
  expect(play.whyUncounted(won, true)).toBeUndefined();
  expect(play.whyUncounted(switchStepRule(undoThrow(won), true), false)).toMatch(/was counted/);
  const peeked = switchStepRule(undoThrow(matchAt('', '15')), true);
  expect(play.whyUncounted(peeked, false)).toMatch(/not counted/);
});

test('records stay apart by rule set, and those saved without one belong to the ordinary clock', () => {
  const older = { kind: 'versus', id: 'older', outcome: 'won' };
  const short = resultOf(matchAt('?rounds=1', '15 66'));
  const three = resultOf(matchAt('?game=centennial&rounds=1', '124 666'));
  const under = (rules) => versusResults([older, short, three], rules);
  expect(under(STANDARD_RULES)).toEqual([older]);
  expect(under({ ...STANDARD_RULES, rounds: 1 })).toEqual([older, short]);
  expect(under({ ...CENTENNIAL_RULES, rounds: 1 })).toEqual([three]);
});

test('a change of rule never looks like a lost record', () => {
  const result = (outcome, rules) => ({ kind: 'versus', outcome, rules });
  const won = result('won', STANDARD_RULES);
  const both = [won, result('lost', DOUBLE_STEP_RULES)];
  expect([
    play.describeRecord([won], STANDARD_RULES),
    play.describeRecord([won], DOUBLE_STEP_RULES),
    play.describeRecord(both, DOUBLE_STEP_RULES),
  ]).toEqual([
    'Won 1, lost 0 on this device.',
    'No games under these rules yet. Under other rules: won 1, lost 0.',
    'Won 0, lost 1 under these rules. Under other rules: won 1, lost 0.',
  ]);
});

test.each([
  ['', 'Round the Clock', false],
  ['?goal=6&double=1&dice=real', 'Round the Clock to 6, double step, real dice', false],
  ['?kit=8,8', 'Two 8-sided dice, to 12, one number per throw', false],
  ['?game=centennial&turn=rollOn&rounds=5', 'Centennial, roll on, 5 rounds', true],
  ['?game=centennial&goal=9', 'Centennial to 9 and back', true],
  ['?game=centennial&run=0', 'Three ordinary dice, to 12 and back, one number per throw', true],
])('a save of “%s” is listed as %s (on Centennial’s page: %s)', (search, game, offered) => {
  const match = matchAt(search);
  expect(play.GAMES.describe(match).join(' · ')).toBe(`${game} · You and Computer · 0 throws`);
  expect(isVariantOf(match.settings.rules, CENTENNIAL_RULES)).toBe(offered);
});

test.each([
  ['', '', 'From here, it takes 104.5 more throws on average to finish.'],
  ['&rounds=5', '', 'With 5 rounds left, the clock is out of reach. See how far you can get.'],
  // Needing a 6, which 16 throws in 36 make.
  ['&goal=6&rounds=6', '11 22 33 44 55', 'With 1 round left, the chance of finishing is 44.4%.'],
  [
    '&goal=6&rounds=2&turn=three',
    '11 22 33 44 55',
    'With 1 round left, the chance of finishing is 44.4%.',
  ],
])('a solo player is promised only what the rounds allow: %s', (search, throws, outlook) => {
  expect(play.describeOutlook(stateOf(matchAt(`?computers=0${search}`, throws)))).toBe(outlook);
});

test.each(['&goal=6', '&rounds=5'])('on a clock face nothing is crossed off: %s', (search) => {
  const throws = '11 66 22 66 33 66 44 66 55 66 66'.slice(0, search.includes('goal') ? 99 : 30);
  const state = stateOf(matchAt(`?style=counter${search}`, throws));
  const words = [
    ...state.log.flatMap((entry) => [
      play.describeEntry(entry, play.playersOf(seatsFor(2, 0)), true),
      play.summarisePlay(entry, true),
    ]),
    ...play.describeEnding(state, play.playersOf(seatsFor(2, 0)), true),
  ];
  expect(state.ending).toBeDefined();
  expect(words.join()).not.toMatch(/cross/i);
});

test.each([
  ['double=1', '12 66 34 66 56', 'You win!', 'Computer still needed a 1.'],
  ['turn=rollOn', '66 15 25 35 45 55 65', 'Computer wins!', 'You still needed a 1.'],
  ['turn=three', '15 25 35 66 66 66 45 55 65', 'You win!', 'First to cross off 6.'],
  ['players=3&rounds=1', '15 66 15', 'Player 1 and Player 3 share the win!', 'Player 2 still'],
  ['start=high&rounds=1', '33 24 11 12 15 66', 'Computer wins!', '1 number crossed off in 1 round'],
  ['game=centennial', '123', 'You win!', 'First to go up to 6 and back to 1.'],
])('a game to 6 with %s ends rightly', (search, throws, title, line) => {
  const match = matchAt(`?goal=6&${search}`, throws);
  const [first, ...rest] = play.describeEnding(
    stateOf(match),
    play.playersOf(match.settings.seats),
  );
  expect(first).toBe(title);
  expect(rest.join(' ')).toContain(line);
});

describe('names', () => {
  const called = (...names) => play.seatNames(names.map((name) => ({ name, kind: 'person' })));

  test('blank seats get stand-ins', () => {
    expect(play.seatNames(seatsFor(1, 1))).toEqual(['You', 'Computer']);
    expect(play.seatNames(seatsFor(2, 2))).toEqual([
      'Player 1',
      'Player 2',
      'Computer 1',
      'Computer 2',
    ]);
    expect(called(' ', '\u200b', ' Ann  Lee ')).toEqual(['Player 1', 'Player 2', 'Ann Lee']);
  });

  test('repeats are numbered', () => {
    expect(called('Sam', 'sam', 'Sam 2')).toEqual(['Sam', 'sam 2', 'Sam 2 2']);
  });

  test('the limit counts whole characters', () => {
    expect(called('👨‍👩‍👧'.repeat(30))).toEqual(['👨‍👩‍👧'.repeat(24)]);
    expect(called('x'.repeat(1e6), '\u202eabc')).toEqual(['x'.repeat(24), 'abc']);
  });
});
