import { expect, test } from 'vitest';
import {
  createDice,
  createMatch,
  resultOf,
  seatsFor,
  soloResultsLike,
  stateOf,
  switchStepRule,
  takeThrow,
  undoThrow,
  USUAL_SETTINGS,
} from '@lib/engine';
import {
  GAME_LINK,
  hintForTotal,
  hintForVerdict,
  readGameLink,
  settingsToLink,
  withEveryoneReading,
} from '@lib/game';
import { throwsOf } from './arbitraries';

const oneRound = { ...USUAL_SETTINGS, rules: { ...USUAL_SETTINGS.rules, rounds: 1 } };
const played = (match, text) =>
  throwsOf(text).reduce((now, { dice }) => takeThrow(now, dice), match);

test.each([
  ['15 66', 'won'],
  ['66 15', 'lost'],
  ['66 66', 'shared'],
])('%s is recorded as %s', (throws, outcome) => {
  expect(resultOf(played(createMatch(oneRound), throws)).outcome).toBe(outcome);
});

test('chosen dice, real dice and games between people are not recorded', () => {
  for (const match of [
    createMatch(oneRound, createDice(1)),
    createMatch({ ...oneRound, realDice: true }),
    createMatch({ ...oneRound, seats: seatsFor(2, 0) }),
  ]) {
    expect(resultOf(played(match, '15 66'))).toBeUndefined();
  }
});

test('switching the rule with the next dice known keeps a game out of the record', () => {
  const peeked = undoThrow(takeThrow(createMatch(oneRound)));
  expect(resultOf(played(switchStepRule(peeked, true), '12 15'))).toBeUndefined();
  expect(resultOf(played(switchStepRule(createMatch(oneRound), true), '12 15')).outcome).toBe(
    'won',
  );
});

test('a solo best belongs to its rule set, and one double-step throw decides which', () => {
  const solo = {
    ...USUAL_SETTINGS,
    seats: seatsFor(1, 0),
    rules: { ...USUAL_SETTINGS.rules, goal: 6 },
  };
  const quick = resultOf(played(createMatch(solo), '15 25 35 45 55 65'));
  const slow = resultOf(played(createMatch(solo), '66 15 25 35 45 55 65'));
  const stepped = played(switchStepRule(createMatch(solo), true), '12 34');
  const mixed = resultOf(played(switchStepRule(stepped, false), '55 65'));
  expect(soloResultsLike(slow, [slow, mixed, quick])).toEqual([quick, slow]);
});

test('every setting but the names survives a link', () => {
  const settings = {
    rules: { goal: 9, doubleStep: true, turn: 'three', rounds: 7 },
    seats: withEveryoneReading(seatsFor(2, 3)),
    start: 'high',
    realDice: true,
    counter: true,
    pace: 'slow',
  };
  expect(readGameLink(GAME_LINK.query(settingsToLink(settings))).settings).toEqual(settings);
});

test('hints are specific', () => {
  expect(hintForTotal([3, 5], 5, 1)).toBe('That is just one die. Start at 5 and count on 3 more.');
  expect(hintForTotal([3, 5], 4, 2)).toBe('Let’s count on together. Say 5, then 6, 7, 8.');
  const move = stateOf(played(createMatch(USUAL_SETTINGS), '15 66 11')).log.at(-1);
  expect(hintForVerdict(move)).toBe('The total counts too. It is 2. What do you need?');
});

test('undoing back past a change of rule keeps a game out of the record too', () => {
  const switched = switchStepRule(takeThrow(createMatch(oneRound)), true);
  expect(resultOf(played(undoThrow(switched), '15 12'))).toBeUndefined();
});
