import { expect, test } from 'vitest';
import { countTotals, throwSample } from '@lib/experiment';
import { simulate, startSimulation, traceNextRun, waitFor, wholeClock } from '@lib/monte-carlo';
import { STANDARD_RULES } from '@lib/rules';
import released from '../fixtures/shared-seeds.json';

test.each([
  ['standard', wholeClock(STANDARD_RULES), 2026],
  ['doubleStep', wholeClock({ ...STANDARD_RULES, goal: 9, doubleStep: true }), 1],
  ['waitFor12', waitFor(12, STANDARD_RULES), 7],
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
  expect(countTotals(throwSample(STANDARD_RULES, 3, 1, 1000), STANDARD_RULES)).toEqual(
    released.totals,
  );
});
