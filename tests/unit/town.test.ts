import { expect, test } from 'vitest';
import { reassigned, setId, sumsGained, townAfter, townOf, withAnswer } from '@lib/practice';

const setOf = (serial, answers, game = false) =>
  answers.reduce(withAnswer, {
    id: setId(1_800_000_000 + serial, 'abcd', serial),
    game,
    pupil: '0',
    answers: '',
    moves: 0,
  });
const twelve = (seconds) => Array(12).fill({ fact: [1, 2], seconds });

test('each set adds one thing on a plot of its own, and moves nothing', () => {
  const year = townAfter(400, 7).things;
  expect(new Set(year.map(({ x, y }) => `${x} ${y}`)).size).toBe(400);
  for (let sets = 0; sets < 400; sets++)
    expect(townAfter(sets, 7)).toEqual({ things: year.slice(0, sets), next: year[sets] });
});

test('it grows with finished sets, however they went', () => {
  const [right, wrong] = [twelve(2), twelve(undefined)].map((answers) =>
    townOf([setOf(1, answers), setOf(2, answers)]),
  );
  expect(wrong).toEqual(right);
  expect(right.things).toHaveLength(2);
  expect(townOf([setOf(1, twelve(2).slice(1)), setOf(2, twelve(2), true)]).things).toEqual([]);
});

test('it is the same town in any order, and under another pupil’s number', () => {
  const sets = [1, 2, 3].map((serial) => setOf(serial, twelve(2)));
  expect(townOf(sets.map((set) => reassigned(set, '7')).reverse())).toEqual(townOf(sets));
});

test('a sum is gained once, when it is first right', () => {
  const right = (...fact) => ({ fact, seconds: 4 });
  const before = setOf(1, [right(1, 2), { fact: [3, 4] }]);
  const now = setOf(2, [right(1, 2), right(3, 4), { fact: [5, 5] }, right(3, 4)]);
  expect(sumsGained(now, [before, now])).toEqual([[3, 4]]);
});
