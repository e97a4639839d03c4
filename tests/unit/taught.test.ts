import { expect, test } from 'vitest';
import { nextLesson } from '@lib/taught';

const COURSE = ['a', 'b', 'c'];

test.each([
  ['a new device begins at the beginning', [], undefined, 'a'],
  ['a class may start in the middle', ['b'], ['b', true], 'c'],
  ['a lesson left part-way comes first', ['a'], ['c', false], 'c'],
  ['after the last comes one that was skipped', ['a', 'c'], ['c', true], 'b'],
  ['all are taught', COURSE, ['c', true], undefined],
  ['a new class goes round again', COURSE, ['a', true], 'b'],
  ['a lesson that has gone is passed over', ['a'], ['gone', false], 'b'],
])('%s', (_, finished, last, next) => {
  expect(nextLesson(COURSE, { finished, last: last && { plan: last[0], ended: last[1] } })).toBe(
    next,
  );
});
