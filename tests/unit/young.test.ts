import * as v from 'valibot';
import { expect, test } from 'vitest';
import { ANIMALS, createMatch, USUAL_SETTINGS } from '@lib/engine';
import {
  changeSeat,
  forYoung,
  isYoung,
  judgeTaps,
  makeNumber,
  matchSchema,
  nextToken,
  passDice,
  playersOf,
  questionOf,
  readGameLink,
  readingBy,
  throwDice,
  withPlayers,
  YOUNG_SETTINGS,
} from '@lib/game';

const tokens = ({ seats }) => seats.map(({ token }) => token);

test('two people race to 6, named after their animals', () => {
  expect(YOUNG_SETTINGS.rules.goal).toBe(6);
  expect(playersOf(withPlayers(YOUNG_SETTINGS, 1, true).seats)).toEqual([
    { name: 'Fox', you: false },
    { name: 'Computer', you: false },
  ]);
  expect([YOUNG_SETTINGS, USUAL_SETTINGS].map(isYoung)).toEqual([true, false]);
});

test.each(['?seed=4', '?game=centennial', '?players=6&start=high&turn=three', '?kit=8,8&rounds=3'])(
  'the link %s gives a game that the table can show',
  (search) => {
    const settings = forYoung(readGameLink(search, YOUNG_SETTINGS).settings);
    expect(isYoung(settings)).toBe(true);
    expect(settings.seats.every(({ kind }) => kind === 'person')).toBe(true);
  },
);

test('tapping reaches every free animal, and never another player’s', () => {
  let settings = YOUNG_SETTINGS;
  const seen = ANIMALS.map(() => tokens((settings = nextToken(settings, 0)))[0]);
  expect(new Set(seen)).toEqual(new Set(ANIMALS.filter((animal) => animal !== 'owl')));
  expect(new Set(tokens(nextToken(withPlayers(settings, 5, true), 2))).size).toBe(6);
});

test.each([
  [[4], 'made'],
  [[1, 3], 'made'],
  [[1, 4], 'made'],
  [[1], 'waits'],
  [[5], 'wrong'],
  [[1, 2], 'wrong'],
])('tapping %j for a 4: %s', (faces, verdict) => expect(judgeTaps(faces, 4)).toBe(verdict));

test('a child who taps cannot pass a hit, and is still asked after being saved', () => {
  const thrown = throwDice(createMatch(changeSeat(YOUNG_SETTINGS, 0, readingBy('taps'))), [1, 5]);
  const match = v.parse(matchSchema, JSON.parse(JSON.stringify(thrown)));
  expect(tokens(match.settings)).toEqual(['fox', 'owl']);
  expect(questionOf(match).kind).toBe('make');
  expect(passDice(match)).toBeUndefined();
  expect(questionOf(makeNumber(match))).toBeUndefined();
});
