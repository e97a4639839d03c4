import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createDice, movesOf, replay, needOf, scoreOf, throwAt } from '@lib/engine';
import * as odds from '@lib/probability';
import {
  allThrows,
  CENTENNIAL_RULES,
  dieWithSides,
  highestGoal,
  lastPlace,
  makingsOf,
  needAt,
  numbersFrom,
  placesOn,
  readThrow,
  sameRules,
  STANDARD_RULES,
  sum,
  whyUnplayable,
} from '@lib/rules';
import reference from '../fixtures/reference-any-dice.json';
import { anyRuleSet, SEEDED, setupOf, throwsOf } from './arbitraries';

const withDice = (...dice) => ({ ...STANDARD_RULES, dice });
const [D4, D6, D8] = [4, 6, 8].map(dieWithSides);

describe('the reference values', () => {
  test.each(reference.solo)('$name', ({ rules, from, outcomes, ways, ...solo }) => {
    const numbers = numbersFrom(1, rules.goal);
    expect(odds.outcomesOf(rules)).toBe(outcomes);
    expect(numbers.map((need) => odds.waysToMake(need, rules))).toEqual(ways);
    for (const need of numbers) {
      expect(odds.meanWait(need, rules).equals(outcomes, ways[need - 1])).toBe(true);
    }
    expect(odds.waitDistribution(rules.goal, rules).mean).toBeCloseTo(outcomes / ways.at(-1), 9);
    expect(odds.expectedThrows(rules, from).toFraction()).toBe(solo.meanThrowsExact);
    for (const throws of [odds.throwsDistribution(rules, from), odds.gameLength(rules, 1)]) {
      expect(throws.mean).toBeCloseTo(solo.meanThrows, 8);
      expect(throws.median).toBe(solo.medianThrows);
    }
  });

  test.each(reference.races)('race from $places, $rules.turn', ({ rules, places, winChances }) => {
    expect(odds.winChances(rules, places)).toEqual(winChances.map((p) => expect.closeTo(p, 10)));
  });
});

describe('Centennial', () => {
  test('the course goes up to 12 and down from 11', () => {
    const needs = placesOn(CENTENNIAL_RULES).map((place) => needAt(place, CENTENNIAL_RULES));
    expect(needs).toEqual([...numbersFrom(1, 12), ...numbersFrom(1, 11).reverse()]);
  });

  test.each([
    [1, [1, 2, 3], [1, 2, 3, 4, 5, 6]],
    [1, [1, 2, 4], [1, 2, 3, 4, 5, 6, 7]],
    [1, [2, 3, 4], []],
    [11, [1, 5, 6], [11, 12, 11]],
    [21, [1, 2, 4], [3, 2, 1]],
  ])('at place %i, %j makes %j', (place, dice, gained) => {
    expect(readThrow(place, dice, CENTENNIAL_RULES).gained).toEqual(gained);
  });

  test('each number of a run has the fewest dice that make it', () => {
    const makings = makingsOf(readThrow(3, [1, 2, 3], CENTENNIAL_RULES), [1, 2, 3]);
    const used = makings.map(({ counted }) => counted.map(Number).join(''));
    expect(used).toEqual(['001', '101', '011', '111']);
  });

  test('place, needed number and score part on the way down', () => {
    const setup = setupOf(CENTENNIAL_RULES, 1);
    const down = replay(setup, throwsOf('124 446 145 156 555'));
    expect([down.places[0], needOf(down, 0), scoreOf(down, 0)]).toEqual([15, 9, 14]);
    expect(movesOf(down).at(-1)).toMatchObject({ place: 14, need: 10 });
    expect(() => replay(setup, [{ type: 'rule', doubleStep: true }])).toThrow(/needs two dice/);
  });
});

test('readings agree with adding up every choice of dice, under any rules', () => {
  const sums = (dice) => dice.reduce((so, face) => [...so, ...so.map((n) => n + face)], [0]);
  const property = fc.property(anyRuleSet, fc.nat(), (rules, seed) => {
    const up = numbersFrom(1, rules.goal);
    const course = rules.back ? [...up, ...up.slice(0, -1).reverse()] : up;
    for (const place of placesOn(rules)) {
      const dice = throwAt(createDice(seed), place, rules);
      const ahead = course.slice(place - 1);
      const twoOnDice = rules.doubleStep && ahead.slice(0, 2).every((n) => dice.includes(n));
      const made = [...ahead, NaN].findIndex((number) => !sums(dice).includes(number));
      const gain = Math.min(made, rules.run ? Infinity : twoOnDice ? 2 : 1);
      const reading = readThrow(place, dice, rules);
      expect(reading.gained).toEqual(ahead.slice(0, gain));
      const totals = makingsOf(reading, dice).map(({ counted }) =>
        sum(dice.filter((_, die) => counted[die])),
      );
      expect(totals).toEqual(reading.gained);
    }
  });
  fc.assert(property, SEEDED);
});

test('a double step never passes the goal', () => {
  const rules = { ...withDice(D8, D8), goal: 7, doubleStep: true };
  expect(readThrow(6, [7, 6], rules).gained).toEqual([6, 7]);
  expect(readThrow(lastPlace(rules), [7, 8], rules).gained).toEqual([7]);
});

test('totals, events and plans follow the dice', () => {
  const sicherman = withDice([1, 2, 2, 3, 3, 4], [1, 3, 4, 5, 6, 8]);
  expect(odds.chancesOfTotals(sicherman)).toEqual(odds.chancesOfTotals(STANDARD_RULES));
  expect(odds.waysToTotal(10, CENTENNIAL_RULES)).toBe(27);
  expect(odds.chanceOfCommonest(10, 2, CENTENNIAL_RULES)).toBeCloseTo(1 / 64, 12);

  const events = [
    { kind: 'number', value: 6 },
    { kind: 'total', value: 6 },
    ...['double', 'even', 'six'].map((kind) => ({ kind })),
  ];
  expect(events.map((event) => odds.waysOfEvent(event, STANDARD_RULES))).toEqual([
    16, 5, 6, 18, 11,
  ]);
  expect(events.map((e) => odds.waysOfEvent(e, CENTENNIAL_RULES))).toEqual([162, 10, 96, 108, 91]);

  const small = { ...withDice(D4, D4), goal: 8 };
  expect(odds.recommend(odds.gameOptions(2, small), 2, 1000)).toEqual(small);
});

test('rule sets are the same when they play the same', () => {
  expect(sameRules(STANDARD_RULES, { ...withDice(D6, D6), back: false })).toBe(true);
  for (const other of [withDice(D6, D8), { back: true }, { run: true }]) {
    expect(sameRules(STANDARD_RULES, { ...STANDARD_RULES, ...other })).toBe(false);
  }
});

test('a scripted throw that the dice cannot show gives way to the seed’s', () => {
  const dice = createDice(5, [
    [1, 2, 4],
    [6, 6],
  ]);
  expect(throwAt(dice, 0, CENTENNIAL_RULES)).toEqual([1, 2, 4]);
  expect(allThrows(CENTENNIAL_RULES)).toContain(throwAt(dice, 1, CENTENNIAL_RULES));
  expect(throwAt(dice, 0, STANDARD_RULES)).toEqual(throwAt(createDice(5), 0, STANDARD_RULES));
});

describe('refusals', () => {
  test.each([
    [{ dice: [D4, D4] }, /cannot make 9, so a clock to 12 .* highest goal that works is 8/],
    [
      {
        dice: [
          [2, 4, 6],
          [2, 4, 6],
        ],
      },
      /cannot make 1, .* shortest clock goes to 4/,
    ],
    [{ goal: 3 }, /goal must be a whole number from 4 to 20, not 3/],
    [{ goal: 21, dice: [D8, D8, D8] }, /from 4 to 20, not 21/],
    [{ dice: [] }, /number of dice must be a whole number from 1 to 3, not 0/],
    [{ dice: [D6, D6, D6, D6] }, /from 1 to 3, not 4/],
    [{ dice: [D6, [6]] }, /faces on a die must be a whole number from 2 to 12, not 1/],
    [{ dice: [dieWithSides(13)] }, /from 2 to 12, not 13/],
    [{ dice: [D6, [1, 21]] }, /A face must be a whole number from 0 to 20, not 21/],
    [{ dice: [D6, [1, 2.5]] }, /not 2.5/],
    [{ dice: [6, 6] }, /lists of faces/],
    [{ dice: null }, /lists of faces/],
    [{ run: 1 }, /run must be true or false/],
    [{ doubleStep: true, dice: [D6, D6, D6] }, /double step needs two dice, not three/],
    [{ doubleStep: true, back: true }, /double step does not go with coming back/],
    [{ doubleStep: true, run: true }, /double step does not go with runs/],
  ])('%j is refused everywhere, with its reason', (part, reason) => {
    const rules = { ...STANDARD_RULES, ...part };
    expect(whyUnplayable(rules)).toMatch(reason);
    expect(() => readThrow(1, [1, 1], rules)).toThrow(reason);
    expect(() => replay(setupOf(rules), [])).toThrow(reason);
    expect(() => odds.waysToMake(1, rules)).toThrow(reason);
    expect(() => odds.expectedThrows(rules)).toThrow(reason);
    expect(() => odds.winChances(rules, [1])).toThrow(reason);
    expect(() => odds.gameLength(rules, 2)).toThrow(reason);
  });

  test('a place or a throw must suit the rules', () => {
    expect(() => readThrow(24, [1, 1, 1], CENTENNIAL_RULES)).toThrow(/place .* 1 to 23, not 24/);
    expect(() => readThrow(1, [1, 1], CENTENNIAL_RULES)).toThrow(/must be three dice/);
    expect(() => readThrow(1, [1, 7], withDice(D6, [1, 6, 8]))).toThrow(/one of 1, 6, 8, not 7/);
  });

  test('the highest goal stops at the first gap, or at 20', () => {
    expect([[D6], [D4, [1, 7]], [D8, D8, D8]].map(highestGoal)).toEqual([6, 5, 20]);
  });
});
