import { expect, test } from 'vitest';
import { afterShortcut } from '@lib/addition';
import { createThreeDiceSheet, WORKSHEET_LINK } from '@lib/print';
import { numbersFrom, totalOf } from '@lib/rules';

const written = (sheet) =>
  Object.values(sheet).map((part) => part.map((dice) => dice.join('')).join(' '));

test('a sheet number always gives the same questions', () => {
  expect(written(createThreeDiceSheet([], 1))).toMatchInlineSnapshot(`
    [
      "535 564 246 515 614 464",
      "434 322 511 212 454 343",
      "159 573 284 476 918 684",
    ]
  `);
});

test('every sheet has 18 different sums, and each part has the pair that it names', () => {
  for (const seed of numbersFrom(0, 50)) {
    const { ten, double, plain } = createThreeDiceSheet([], seed);
    const all = [...ten, ...double, ...plain];
    expect(new Set(all.map((dice) => [...dice].sort().join())).size).toBe(18);
    expect(Math.max(...all.map(totalOf))).toBeLessThanOrEqual(20);
    for (const dice of ten) expect(afterShortcut(dice, 'ten')).toEqual([10, totalOf(dice) - 10]);
    for (const dice of double) {
      const [pair, last] = afterShortcut(dice, 'double');
      expect([pair / 2, pair / 2, last].sort()).toEqual([...dice].sort());
      expect(dice.some((face) => totalOf(dice) - face === 10)).toBe(false);
    }
  }
});

test('a teacher’s sums come first, each in the part that it suits', () => {
  const { throws } = WORKSHEET_LINK.read('?throws=124,737,414').values;
  const firsts = written(createThreeDiceSheet(throws, 1)).map((part) => part.slice(0, 3));
  expect(firsts).toEqual(['737', '414', '124']);
  for (const bad of ['12', '11.1.1'])
    expect(WORKSHEET_LINK.read(`?throws=${bad}`).problems).toHaveLength(1);
});
