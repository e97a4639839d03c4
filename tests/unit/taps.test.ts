import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { isBounce, isTooSoon, lookAt, spotOf } from '@lib/taps/judge';
import { thingOf } from '@lib/taps/things';

const plus = { element: 'one', meaning: '+' };
const renamed = { element: 'one', meaning: 'Stop' };
const other = { element: 'two', meaning: '+' };
const box = { left: 80, right: 200, top: 80, bottom: 120 };
const first = { x: 100, y: 100, by: 'finger', down: 1000, up: 1070, on: plus, box, once: false };
const spot = spotOf(first, plus);
const press = (down, on, place = {}) => ({ ...first, down, on, ...place });

test.each([
  ['a whiteboard that fires again as the finger lifts', press(1090), true],
  ['a second touch that overlaps the first', press(1010), true],
  ['eight taps a second', press(1125), false],
  ['another finger on the next key', press(1090, other, { x: 145 }), false],
  ['a mouse’s switch that chatters', { ...press(1080), by: 'mouse' }, true],
  ['the fastest double click', { ...press(1105), by: 'mouse' }, false],
])('is %s a bounce?', (_, next, bounce) => expect(isBounce(next, first)).toBe(bounce));

test.each([
  ['the same control', plus, press(1125, plus), false],
  ['the same control, which has moved a little', other, press(1125, plus), false],
  ['a neighbour, where nothing has changed', plus, press(1125, other, { y: 125 }), false],
  ['a control that has changed its meaning', renamed, press(1300, renamed), true],
  ['another that looks the same', other, press(1300, other), true],
  ['a slow double tap', other, press(1550, other), true],
  ['a tap that has drifted off the control', other, press(1300, other, { y: 125 }), true],
  ['a tap further along a wide control', other, press(1300, other, { x: 190 }), true],
  ['a tap aimed somewhere else', other, press(1300, other, { y: 150 }), false],
  ['a tap after a look', other, press(1600, other), false],
])('is %s too soon?', (_, showing, next, tooSoon) => {
  expect(isTooSoon(next, lookAt(spot, showing))).toBe(tooSoon);
});

test('the wait runs from the change, however late, and looking again does not renew it', () => {
  const changed = lookAt(lookAt(lookAt(spot, other, 3000), other, 3400), other);
  expect([3400, 3500].map((down) => isTooSoon(press(down, other), changed))).toEqual([true, false]);
});

test('a control marked `once` waits though it looks the same', () => {
  const once = lookAt(spotOf({ ...first, once: true }, plus), plus);
  expect([1300, 1600].map((down) => isTooSoon(press(down, plus), once))).toEqual([true, false]);
});

test.each([
  ['its words', (button) => button.append('!'), true],
  ['its name', (button) => button.setAttribute('aria-label', 'Stop'), true],
  ['being pressed', (button) => button.setAttribute('aria-pressed', 'true'), true],
  ['a row going', (button) => button.closest('ul').lastChild.remove(), true],
  ['being disabled', (button) => button.setAttribute('aria-disabled', 'true'), false],
  ['a count beside it', (button) => button.after('7'), false],
])('is a control’s meaning changed by %s?', (_, change, changes) => {
  const { document } = parseHTML('<ul><li><button><b>Go</b></button></li><li></li></ul>');
  const meaning = () => thingOf(document.querySelector('b')).meaning;
  const before = meaning();
  change(document.querySelector('button'));
  expect(meaning() !== before).toBe(changes);
});
