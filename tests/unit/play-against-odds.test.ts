// The second derivation of every figure: seeded games through the reducer, and the simulation.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEvent } from '@lib/engine';
import * as odds from '@lib/probability';
import {
  allThrows,
  CENTENNIAL_RULES,
  dieWithSides,
  isHit,
  lastPlace,
  numbersFrom,
  STANDARD_RULES,
  sum,
} from '@lib/rules';
import { simulate, startSimulation, waitFor, wholeClock } from '@lib/monte-carlo';
import reference from '../fixtures/reference-any-dice.json';
import {
  anyPlayers,
  anyRules,
  anyRuleSet,
  playOut,
  playToEnd,
  SEEDED,
  setupOf,
} from './arbitraries';

/** A sample's mean is this near the exact one, in standard errors, 99,999 times in 100,000. */
function expectMean(sample, exact) {
  const mean = sum(sample) / sample.length;
  const variance = sum(sample.map((value) => (value - mean) ** 2)) / sample.length;
  expect(Math.abs(mean - exact)).toBeLessThanOrEqual(
    4.5 * Math.sqrt(variance / sample.length) + 1 / sample.length,
  );
}

const gamesOf = (count, rules, players, onMove) =>
  numbersFrom(1, count).map((seed) => playToEnd(setupOf(rules, players), seed, onMove));
const shareOf =
  (seat) =>
  ({ ending: { winners } }) =>
    winners.includes(seat) / winners.length;

const generated = fc.sample(anyRuleSet, { ...SEEDED, numRuns: 8 });

describe('seeded games through the reducer', () => {
  test.each([...reference.solo.map(({ rules }) => rules), ...generated])('alone: %j', (given) => {
    const rules = { ...given, rounds: undefined };
    const exact = odds.expectedThrows(rules).valueOf();
    const moves = [];
    const games = gamesOf(Math.ceil(3000 / exact), rules, 1, (move) => moves.push(move));
    expectMean(
      games.map(({ throws }) => throws),
      exact,
    );
    const surprises = numbersFrom(1, rules.goal).flatMap((need) => {
      const chance = odds.hitChance(need, rules);
      return moves.filter((move) => move.need === need).map((move) => isHit(move.reading) - chance);
    });
    expectMean(surprises, 0);
  });

  test.each([CENTENNIAL_RULES, ...generated.slice(0, 4)])('in a race: %j', (rules) => {
    const length = odds.gameLength(rules, 2).mean;
    const games = gamesOf(Math.ceil(8000 / length), rules, 2);
    expectMean(
      games.map(({ throws }) => throws),
      length,
    );
    expectMean(games.map(shareOf(0)), odds.winChances(rules, [1, 1])[0]);
  });

  test('the finish, when a run can jump the last number', () => {
    const rules = { ...STANDARD_RULES, goal: 4, run: true };
    const games = numbersFrom(1, 1000).map((seed) => playOut(setupOf(rules), seed));
    const there = (place) => place >= lastPlace(rules);
    const { bothNeedLast, firstThereWins } = odds.twoPlayerFinish(rules);
    const level = (states) => states.some(({ places }) => places.join() === '4,4');
    const firstThere = (states) =>
      states.find(({ places }) => places.some(there)).places.findIndex(there);
    expectMean(games.map(level), bothNeedLast);
    expectMean(
      games.map((states) => shareOf(firstThere(states))(states.at(-1))),
      firstThereWins,
    );
  });
});

test('the chances at any moment are the mean of those after each possible throw', () => {
  const check = (rules, players, seed) => {
    const states = playOut(setupOf(rules, players), seed);
    const state = states[seed % (states.length - 1)];
    // Throws that lead to the same places lead to the same chances.
    const known = new Map();
    const after = allThrows(rules).map((dice) => {
      const next = applyEvent(state, { type: 'throw', dice });
      const key = next.places.join();
      if (!known.has(key)) known.set(key, odds.chancesBySeat(next));
      return known.get(key);
    });
    odds.chancesBySeat(state).forEach((chance, seat) => {
      expect(chance).toBeCloseTo(sum(after.map((chances) => chances[seat])) / after.length, 10);
    });
  };
  fc.assert(fc.property(anyRules, anyPlayers, fc.nat(), check), SEEDED);
  fc.assert(fc.property(anyRuleSet, anyPlayers, fc.nat(), check), { ...SEEDED, numRuns: 15 });
});

describe('the simulation', () => {
  const largest = { ...CENTENNIAL_RULES, goal: 20, dice: [12, 12, 12].map(dieWithSides) };
  const rarely = (...faces) => [...Array(12 - faces.length).fill(0), ...faces];
  const slow = { ...STANDARD_RULES, goal: 7, dice: [rarely(1), rarely(2), rarely(4)] };

  const expectFit = ({ lengths, runs }, exact) => {
    // The Kolmogorov-Smirnov distance, at one chance in 100,000.
    let seen = 0;
    const gaps = [...lengths].map((count, n) => Math.abs((seen += count) / runs - exact.atMost(n)));
    expect(gaps.reduce((a, b) => Math.max(a, b))).toBeLessThan(2.47 / Math.sqrt(runs));
  };

  test.each([...reference.solo.map(({ rules }) => rules), largest, ...generated])('%j', (rules) => {
    expectFit(
      simulate(startSimulation(wholeClock(rules), 1), 5000),
      odds.throwsDistribution(rules),
    );
    const waits = simulate(startSimulation(waitFor(rules.goal, rules), 2), 5000);
    expectFit(waits, odds.waitDistribution(rules.goal, rules));
  });

  test('very slow dice have their long runs counted in full', () => {
    const { lengths, spent } = simulate(startSimulation(wholeClock(slow), 3), 200);
    expect(sum([...lengths].map((count, length) => count * length))).toBe(sum([...spent]));
    expect(sum([...spent]) / 200 / odds.expectedThrows(slow).valueOf()).toBeCloseTo(1, 0.5);
  });
});
