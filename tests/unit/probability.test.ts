import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  chanceOfCommonest,
  expectedThrows,
  gameLength,
  gameOptions,
  meanWait,
  recommend,
  throwsDistribution,
  turnsDistribution,
  twoPlayerFinish,
  waitDistribution,
  waysToMake,
  winChances,
} from '@lib/probability';
import { DOUBLE_STEP_RULES, STANDARD_RULES, sum } from '@lib/rules';
import reference from '../fixtures/reference-odds.json';
import { anyPlayers, anyRules, SEEDED } from './arbitraries';

describe('the reference values', () => {
  test.each(Object.entries(reference.ways))('%s has %i ways', (need, ways) => {
    expect(waysToMake(Number(need), STANDARD_RULES)).toBe(ways);
    expect(meanWait(Number(need), STANDARD_RULES).equals(36, ways)).toBe(true);
    expect(waitDistribution(Number(need), STANDARD_RULES).mean).toBeCloseTo(36 / ways, 9);
  });

  test.each(Object.entries(reference.stillWaitingFor12))(
    'still waiting after %s',
    (throws, chance) => {
      expect(waitDistribution(12, STANDARD_RULES).moreThan(Number(throws))).toBeCloseTo(chance, 11);
    },
  );

  test.each(reference.solo)('solo to $goal, double step $doubleStep', (solo) => {
    const rules = { goal: solo.goal, doubleStep: solo.doubleStep, turn: 'single' };
    expect(expectedThrows(rules).toFraction()).toBe(solo.meanThrowsExact);
    for (const throws of [throwsDistribution(rules), gameLength(rules, 1)]) {
      expect(throws.mean).toBeCloseTo(solo.meanThrows, 8);
      expect(throws.median).toBe(solo.medianThrows);
      for (const [within, chance] of Object.entries(solo.finishedWithin)) {
        expect(throws.atMost(Number(within))).toBeCloseTo(chance, 11);
      }
    }
  });

  test.each(reference.meanTurns)('turns to $rules.goal, $rules.turn', ({ rules, turns }) => {
    expect(turnsDistribution(rules).mean).toBeCloseTo(turns, 8);
  });

  test.each(reference.races)('race from $needs, $rules.turn', (race) => {
    expect(winChances(race.rules, race.needs)).toEqual(
      race.winChances.map((chance) => expect.closeTo(chance, 10)),
    );
  });
});

test('the wait for the 12', () => {
  expect(waitDistribution(12, STANDARD_RULES).median).toBe(25);
  expect(waitDistribution(12, STANDARD_RULES).percentile(0.9)).toBe(82);
  expect(expectedThrows(STANDARD_RULES, 7).valueOf()).toBe(88.2);
});

test('a two-player game', () => {
  const { bothNeedLast, firstThereWins, nextWinsOnceLevel } = twoPlayerFinish(STANDARD_RULES);
  expect(bothNeedLast).toBeCloseTo(0.553, 3);
  expect(firstThereWins).toBeCloseTo(0.727, 3);
  expect(nextWinsOnceLevel.toFraction()).toBe('36/71');
  expect(gameLength(STANDARD_RULES, 2).mean).toBeCloseTo(162.1, 1);
  expect(gameLength(DOUBLE_STEP_RULES, 2).mean).toBeCloseTo(158.5, 1);
});

test('the last throw of the last round, counted by hand', () => {
  // Level on 1: eleven throws win outright, and the other 25 share.
  const rules = { ...STANDARD_RULES, turn: 'three', rounds: 1 };
  const [thrower] = winChances(rules, [1, 1], { turnsTaken: 1, throwsTaken: 2 });
  expect(thrower).toBeCloseTo(11 / 36 + 25 / 72, 12);
});

test('small samples mislead', () => {
  expect(chanceOfCommonest(7, 2, STANDARD_RULES)).toBeCloseTo(1 / 36, 12);
  // In three throws, a total is on top when it comes twice or three times.
  expect(chanceOfCommonest(7, 3, STANDARD_RULES)).toBeCloseTo((3 * 5 + 1) / 216, 12);
  expect(chanceOfCommonest(7, 36, STANDARD_RULES)).toBeCloseTo(0.3, 1);
});

test('the planner picks the longest clock that fits, then a round limit, then nothing', () => {
  const options = gameOptions(2, STANDARD_RULES);
  expect(recommend(options, 2, 400)).toEqual(STANDARD_RULES);
  expect(recommend(options, 2, 90)).toEqual({ ...STANDARD_RULES, goal: 9 });
  expect(recommend(options, 2, 21)).toEqual({ ...STANDARD_RULES, goal: 6, rounds: 10 });
  expect(recommend(options, 2, 1)).toBeUndefined();
});

describe('for any rules', () => {
  test('win chances sum to 1', () => {
    const anyNeeds = fc.array(fc.nat(), { minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(anyRules, anyNeeds, (rules, picks) => {
        const needs = picks.map((pick) => (pick % rules.goal) + 1);
        expect(sum(winChances(rules, needs))).toBeCloseTo(1, 11);
      }),
      SEEDED,
    );
  });

  test('game lengths sum to 1', () => {
    fc.assert(
      fc.property(anyRules, anyPlayers, (rules, players) => {
        expect(sum(gameLength(rules, players).chances)).toBeCloseTo(1, 11);
      }),
      SEEDED,
    );
  });

  test('no kind of turn saves a solo player a throw', () => {
    fc.assert(
      fc.property(anyRules, (rules) => {
        const { mean } = gameLength({ ...rules, rounds: undefined }, 1);
        expect(mean).toBeCloseTo(expectedThrows(rules).valueOf(), 8);
      }),
      SEEDED,
    );
  });
});

test.each([
  [() => waysToMake(13, STANDARD_RULES), /from 1 to 12, not 13/],
  [() => expectedThrows(STANDARD_RULES, 0), /needed number/],
  [() => winChances(STANDARD_RULES, []), /players must be a whole number from 1 to 6/],
  [() => winChances(STANDARD_RULES, [1, 13]), /not 13/],
  [() => winChances(STANDARD_RULES, [1, 1], { throwsTaken: 1 }), /throwsTaken/],
  [() => winChances({ ...STANDARD_RULES, rounds: 2 }, [1], { turnsTaken: 3 }), /turnsTaken/],
  [() => gameLength(STANDARD_RULES, 7), /players/],
  [() => waitDistribution(1, STANDARD_RULES).percentile(90), /above 0 and below 1/],
  [() => waitDistribution(1, STANDARD_RULES).atMost(-1), /0 or more/],
])('refuses %s', (call, message) => {
  expect(call).toThrow(message);
});
