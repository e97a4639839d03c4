import { expect, test } from 'vitest';
import { WALK } from '@activities/walk/walk';

const { state: start } = WALK.link.read('?total=6');

test.each([
  [false, 38],
  [true, 74],
])('asking first: %s. The walk keeps the chance for last', (askFirst, length) => {
  const walks = [];
  for (let walk = { ...start, askFirst }; walk; walk = WALK.step(walk, 'forward')) walks.push(walk);
  const counts = walks.map((walk) => WALK.scene(walk).count);
  expect(counts).toEqual([...Array(length - 1), '5 of 36']);
  expect(walks.slice(1).map((walk) => WALK.step(walk, 'back'))).toEqual(walks.slice(0, -1));
});

test('nothing gives away the verdict that is being asked for', () => {
  const { dice, judged, line, tally } = WALK.scene({ ...start, judged: 4, asking: true });
  expect([dice, judged.has(dice), line, tally]).toEqual([
    [1, 5],
    false,
    'Hit or miss?',
    'Throw 5 of 36. 0 hits so far.',
  ]);
});
