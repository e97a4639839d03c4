import { expect, test } from 'vitest';
import { isEcho } from '@lib/taps';

const first = { x: 100, y: 100, down: 1000, up: 1070 };

test.each([
  ['a double tap', { down: 1100 }, true],
  ['a slow double tap that has drifted', { down: 1200, x: 115, y: 112 }, true],
  ['quick counting', { down: 1250 }, false],
  ['the next key along', { down: 1100, x: 145 }, false],
])('%s', (_, press, echo) => {
  expect(isEcho({ x: 100, y: 100, ...press }, first)).toBe(echo);
});

test('a whiteboard that fires again at the end of a long press', () => {
  expect(isEcho({ ...first, down: 1920 }, { ...first, up: 1900 })).toBe(true);
});
