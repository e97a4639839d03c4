import fc from 'fast-check';
import { expect, test } from 'vitest';
import { click, grow } from '@lib/stage';
import { SEEDED } from './arbitraries';

const CLICKS = { f: 'forward', b: 'back', '.': 'blank' };

/** What some presses do on steps 0 to 3, with two choices. They are 250 ms apart; a space is a pause. */
function press(presses, place, gap = 250) {
  let clicker = { blank: false };
  let at = 0;
  const chosen = [];
  for (const key of presses) {
    at += key === ' ' ? 1000 : gap;
    if (key === ' ') continue;
    const canGo = { forward: place < 3, back: place > 0 };
    const outcome = click(clicker, CLICKS[key], at, { canGo, choices: 2 });
    clicker = outcome.clicker;
    place += { forward: 1, back: -1 }[outcome.step] ?? 0;
    if (outcome.chosen !== undefined) chosen.push(outcome.chosen);
  }
  return { place, chosen, blank: clicker.blank, open: clicker.pointing !== undefined };
}

test.each([
  ['mid-way, by the blank key', '.b bbf', 1, [1]],
  ['at the end, by forward and back alone', 'f bf', 3, [0]],
  ['at the start, by forward and back alone', 'b bbf', 0, [1]],
])('a choice can be made %s', (_, presses, place, chosen) => {
  expect(press(presses, place)).toEqual({ place, chosen, blank: false, open: false });
});

test.each([
  ['waking the screen', '.f', 1, 1],
  ['blanking it twice', '..', 1, 1],
  ['running back past the start, and on again', 'bbbbbbbff', 3, 2],
  ['running past the end, and back again', 'fffffffbf', 0, 3],
  ['running back from a blank screen', '.bbbf', 2, 2],
  ['pointing all the way round', '.b bbbf', 2, 2],
  ['blanking to get out', '.b b.', 2, 2],
])('%s chooses nothing', (_, presses, from, place) => {
  expect(press(presses, from)).toEqual({ place, chosen: [], blank: false, open: false });
});

test('neither one button at any speed, nor a flurry of all three, chooses anything', () => {
  const pressesOf = (...keys) => fc.array(fc.constantFrom(...keys), { maxLength: 40, size: 'max' });
  const careless = fc.oneof(
    fc.tuple(pressesOf('f', '.', ' '), fc.nat(2000)),
    fc.tuple(pressesOf('b', '.', ' '), fc.nat(2000)),
    fc.tuple(pressesOf('f', 'b', '.'), fc.nat(200)),
  );
  fc.assert(
    fc.property(careless, fc.nat(3), ([presses, gap], place) => {
      expect(press(presses, place, gap).chosen).toEqual([]);
    }),
    SEEDED,
  );
});

test.each([0, 1, 110, 1000, 1_000_000])(
  'Back never cuts into the %i that a view opened with',
  (floor) => {
    const step = (now, way) => grow([1, 10, 100, 1000, 10_000], now, way);
    const trail = [{ size: floor, floor, revealed: false }];
    for (let next; (next = step(trail.at(-1), 'forward'));) trail.push(next);
    expect(trail.map((now) => step(now, 'back'))).toEqual([undefined, ...trail.slice(0, -1)]);
  },
);
