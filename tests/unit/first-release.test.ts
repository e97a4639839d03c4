import { expect, test } from 'vitest';
import * as game from '@lib/engine';
import * as probability from '@lib/probability';
import * as rules from '@lib/rules';
import * as simulation from '@lib/monte-carlo';
import released from '../fixtures/first-release.json';

const { CLOCK_NUMBERS, GOALS, LIMITS, readThrow, STANDARD_RULES } = rules;
const { simulate, startSimulation, throwForTotals, traceNextRun, waitFor, wholeClock } = simulation;

test.each(Object.entries({ rules, probability, game, simulation }))(
  '%s still exports all that it did',
  (name, folder) => {
    expect(released.exports[name].filter((key) => !(key in folder))).toEqual([]);
  },
);

test.each([
  ['standard', wholeClock(STANDARD_RULES), 2026],
  ['doubleStep', wholeClock({ ...STANDARD_RULES, goal: 9, doubleStep: true }), 1],
  ['waitFor12', waitFor(12), 7],
])('a seed gives the same %s simulation', (name, experiment, seed) => {
  const runs = simulate(startSimulation(experiment, seed), 2000);
  const next = traceNextRun(runs).map(({ dice }) => dice.join(''));
  expect({
    spent: [...runs.spent],
    size: runs.lengths.length,
    next: next.slice(0, 12).join(' '),
  }).toEqual(released[name]);
});

test('a seed gives the same totals', () => {
  expect(throwForTotals(3, 1, 1000)).toEqual(released.totals);
});

test('readings, counts and limits keep their shape', () => {
  const counted = [true, true];
  expect(readThrow(5, [2, 3])).toStrictEqual({ kind: 'total', gained: [5], counted });
  expect(probability.waysByKind(5)).toEqual({ miss: 21, single: 11, total: 4, doubleStep: 0 });
  expect(probability.waysToAdvance(5, STANDARD_RULES)).toEqual([21, 15, 0]);
  expect(waitFor(3)).toStrictEqual({ first: 3, last: 3, rules: STANDARD_RULES });
  expect([LIMITS.goal, GOALS]).toEqual([{ min: 6, max: 12 }, [6, 7, 8, 9, 10, 11, 12]]);
});

test('a function of one number can still be handed to map', () => {
  const { hitChance, hitsFor, meanWait, waitDistribution, waysToMake, waysToTotal } = probability;
  for (const each of [hitChance, hitsFor, meanWait, waysToMake, waysToTotal, waitFor]) {
    expect(CLOCK_NUMBERS.map(each)).toEqual(CLOCK_NUMBERS.map((need) => each(need)));
  }
  expect(CLOCK_NUMBERS.map(waitDistribution)[11].median).toBe(25);
  expect(() => rules.ALL_THROWS.forEach(rules.assertThrow)).not.toThrow();
});
