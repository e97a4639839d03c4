import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countTotals, throwSample } from '@lib/experiment';
import {
  chancesOfTotals,
  throwsDistribution,
  throwsPerNumber,
  waitDistribution,
} from '@lib/probability';
import { chanceOfStraying } from '@lib/statistics';
import { CLOCK_NUMBERS, STANDARD_RULES, sum } from '@lib/rules';
import { simulate, startSimulation, traceNextRun, waitFor, wholeClock } from '@lib/monte-carlo';
import { anyRules, anyRuleSet, SEEDED } from './arbitraries';

const RUNS = 200_000;
const fit = ({ lengths }, exact) => chanceOfStraying([...lengths], exact.chances);

test.each(CLOCK_NUMBERS)(
  'waits for %i fit the exact distribution, and not its neighbour’s',
  (need) => {
    const simulation = simulate(startSimulation(waitFor(need, STANDARD_RULES), need), RUNS);
    expect(fit(simulation, waitDistribution(need, STANDARD_RULES))).toBeGreaterThan(0.001);
    expect(fit(simulation, waitDistribution((need % 12) + 1, STANDARD_RULES))).toBeLessThan(1e-6);
  },
);

test.each([
  [12, false],
  [12, true],
  [6, true],
  [9, false],
])('games to %i (double step: %s) fit', (goal, doubleStep) => {
  const rules = { ...STANDARD_RULES, goal, doubleStep };
  const simulation = simulate(startSimulation(wholeClock(rules), 7), RUNS);
  expect(fit(simulation, throwsDistribution(rules))).toBeGreaterThan(0.001);
  throwsPerNumber(rules).forEach((exact, index) => {
    expect(simulation.spent[index + 1] / RUNS / exact.valueOf()).toBeCloseTo(1, 1.5);
  });
});

test('totals fit the pyramid', () => {
  expect(
    chanceOfStraying(
      countTotals(throwSample(STANDARD_RULES, 3, 0, RUNS), STANDARD_RULES),
      chancesOfTotals(STANDARD_RULES),
    ),
  ).toBeGreaterThan(0.001);
});

test('batching never changes the result, and a watched run is the one that is counted', () => {
  const batches = fc.array(fc.nat(60), { maxLength: 5 });
  const property = fc.property(
    fc.oneof(anyRules, anyRuleSet),
    fc.nat(),
    batches,
    (rules, seed, sizes) => {
      const start = startSimulation(wholeClock(rules), seed);
      const batched = sizes.reduce((so, runs) => simulate(so, runs), start);
      // Comparing long arrays a number at a time is slow, and their text says the same.
      const spell = ({ runs, lengths, spent, stream }) =>
        [runs, lengths, spent, ...Object.values(stream)].join(' ');
      expect(spell(batched)).toBe(spell(simulate(start, sum(sizes))));
      const { length } = traceNextRun(batched);
      expect(simulate(batched, 1).lengths[length]).toBe(batched.lengths[length] + 1);
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 10 });
});
