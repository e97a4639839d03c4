import { readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scriptAboveFloor } from '../../floor/scripts.js';
import { stylesAboveFloor } from '../../floor/styles.js';

test.each([
  ['@container (width > 1em) { a { top: 0 } }', '@container'],
  ['a { width: 5cqw }', 'cqw'],
  ['a { --size: 5cqw }', 'cqw'],
  ['a:has(b) { top: 0 }', ':has'],
  ['a { color: color-mix(in srgb, red, blue) }', 'color-mix()'],
  ['a { rotate: 5deg }', 'rotate'],
  ['a { grid-template-rows: subgrid }', 'grid-template-rows: subgrid'],
  ['a { user-select: none }', 'user-select'],
  ['a { height: 100dvh }', 'dvh'],
  ['a { height: 90vh; height: calc(100dvh - var(--bar)) }', 'dvh'],
])('the build refuses %s', (css, name) => {
  expect(stylesAboveFloor(css)).toEqual([expect.stringContaining(`“${name}” is missing from`)]);
});

test.each([
  'a { height: 100vh; height: 100dvh }',
  '@supports selector(:has(b)) { a:has(b) { top: 0 } }',
  'a { -webkit-user-select: none; user-select: none }',
  'a:is(b, i):focus-visible { transform: rotate(5deg); text-wrap: pretty; content: "5cqw" }',
])('the build allows %s', (css) => {
  expect(stylesAboveFloor(css)).toEqual([]);
});

test('the build refuses a lookbehind, but not a named group', () => {
  expect(scriptAboveFloor('/(?<!a)b/; new RegExp("(?<=a)b"); list.findLast(f)')).toHaveLength(3);
  expect(scriptAboveFloor('/(?<name>a)/')).toEqual([]);
});

test('older browsers get the shared styles with no cascade layers', () => {
  const css = readFileSync('dist/older.css', 'utf8');
  expect(css).toContain('.visually-hidden');
  expect(css).not.toContain('@layer');
});

test('the single file is under 1 MB', () => {
  expect(statSync('dist/round-the-clock.html').size).toBeLessThan(1_000_000);
});
