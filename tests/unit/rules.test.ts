import { describe, expect, test } from 'vitest';
import {
  ALL_THROWS,
  CLOCK_NUMBERS,
  DOUBLE_STEP_RULES,
  readThrow,
  STANDARD_RULES,
  tallyTotals,
  TOTALS,
} from '@lib/rules';

/** A second derivation: spend the dice one at a time, or both together. */
function bestGain(need, [a, b], doubleStep) {
  const plans = [
    [a],
    [b],
    [a + b],
    ...(doubleStep
      ? [
          [a, b],
          [b, a],
        ]
      : []),
  ];
  const legal = plans.filter((plan) => plan.every((value, step) => value === need + step));
  return legal.sort((one, other) => other.length - one.length)[0] ?? [];
}

describe('readThrow', () => {
  test.each([STANDARD_RULES, DOUBLE_STEP_RULES])(
    'all 432 readings, double: $doubleStep',
    (rules) => {
      for (const need of CLOCK_NUMBERS) {
        for (const dice of ALL_THROWS) {
          const { kind, gained, counted } = readThrow(need, dice, rules);
          expect(gained).toEqual(bestGain(need, dice, rules.doubleStep));
          const used = dice.filter((_, die) => counted[die]);
          const made = {
            miss: used,
            single: used,
            total: [used[0] + used[1]],
            doubleStep: used.toSorted(),
          };
          expect(made[kind]).toEqual(gained);
        }
      }
    },
  );

  test.each([
    // The worked examples
    [1, [1, 2], [1], [1, 2]],
    [1, [1, 1], [1], [1]],
    [2, [1, 1], [2], [2]],
    [3, [3, 4], [3], [3, 4]],
    [3, [1, 2], [3], [3]],
    [3, [3, 6], [3], [3]],
    [4, [5, 6], [], []],
    [4, [4, 5], [4], [4, 5]],
    [6, [6, 1], [6], [6]],
    [7, [2, 5], [7], [7]],
    [12, [6, 6], [12], [12]],
    // The table rulings
    [2, [2, 3], [2], [2, 3]],
    [4, [4, 4], [4], [4]],
    [6, [4, 2], [6], [6]],
    [7, [6, 3], [], []],
    [4, [6, 6], [], []],
  ])('needing %i, %j gains %j, or %j with the double step', (need, dice, standard, double) => {
    expect(readThrow(need, dice, STANDARD_RULES).gained).toEqual(standard);
    expect(readThrow(need, dice, DOUBLE_STEP_RULES).gained).toEqual(double);
  });

  test('a double step happens on two throws, and only when needing 1 to 5', () => {
    const counts = CLOCK_NUMBERS.map(
      (need) =>
        ALL_THROWS.filter((dice) => readThrow(need, dice, DOUBLE_STEP_RULES).kind === 'doubleStep')
          .length,
    );
    expect(counts).toEqual([2, 2, 2, 2, 2, 0, 0, 0, 0, 0, 0, 0]);
  });

  test.each([
    [0, [1, 1], {}, /needed number must be a whole number from 1 to 12, not 0/],
    [1.5, [1, 1], {}, /needed number/],
    [7, [1, 1], { goal: 6 }, /from 1 to 6, not 7/],
    [1, [0, 7], {}, /A die must be a whole number from 1 to 6, not 0/],
    [1, [1], {}, /two dice/],
    [1, [1, 1], { goal: 13 }, /cannot make 13.* highest goal that works is 12/],
    [1, [1, 1], { turn: 'four' }, /single, rollOn, three/],
    [1, [1, 1], { rounds: 0 }, /rounds/],
    [1, [1, 1], { doubleStep: 'yes' }, /true or false/],
  ])('refuses need %s, dice %j, rules %j', (need, dice, rules, message) => {
    expect(() => readThrow(need, dice, { ...STANDARD_RULES, ...rules })).toThrow(message);
  });
});

test('the 36 throws are in order and make the pyramid', () => {
  expect(ALL_THROWS.map((dice) => dice.join())).toEqual(
    [...new Set(ALL_THROWS.map(String))].sort(),
  );
  expect(tallyTotals(ALL_THROWS, TOTALS)).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
});
