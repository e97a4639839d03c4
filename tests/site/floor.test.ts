import { readdirSync, readFileSync, statSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { LANGUAGE_CODES } from '@lib/language';
import { TARGETS } from '../../floor/browsers.js';
import { BUILT } from '../../floor/lint.js';
import { builtPages } from './built';

/** Each fault in a built file, with the code around it. */
function faultsIn(name, code) {
  const lines = code.split('\n');
  return new Linter()
    .verify(code, BUILT, { filename: name, allowInlineConfig: false })
    .map(({ message, line, column }) => {
      const around = lines[line - 1].slice(Math.max(0, column - 60), column + 40);
      return `${name}: ${message} In: ${around}`;
    });
}

test('the built scripts and styles keep to the floor, dependencies included', () => {
  const files = readdirSync('dist', { recursive: true })
    .filter((file) => /\.(js|css)$/.test(file))
    .map((file) => [file, readFileSync(`dist/${file}`, 'utf8')]);
  const inline = new Map(
    builtPages().flatMap(({ path, document }) =>
      [...document.querySelectorAll('style, script:not([src], [type$=json])')].map((element) => [
        element.textContent,
        `dist${path}inline.${element.localName === 'style' ? 'css' : 'js'}`,
      ]),
    ),
  );
  expect([
    ...files.flatMap(([file, code]) => faultsIn(file, code)),
    ...[...inline].flatMap(([code, name]) => faultsIn(name, code)),
  ]).toEqual([]);
});

test.each([
  '@container (width > 1em) { a { top: 0 } }',
  'a { width: 5cqw }',
  'a { --size: 5cqw }',
  'a:has(b) { top: 0 }',
  'a:nth-child(2 of b) { top: 0 }',
  'a { color: color-mix(in srgb, red, blue) }',
  'a { color: color-mix(in srgb, var(--ink), blue) }',
  'a { --ink: light-dark(red, blue) }',
  'a { background: linear-gradient(red, color-mix(in srgb, red, blue)) }',
  'a { rotate: 5deg }',
  'a { grid-template-rows: subgrid }',
  'a { height: 100dvh }',
  'a { height: calc(100dvh - 1em) }',
  'a { height: 90vh; height: calc(100dvh - var(--bar)) }',
])('%s is refused', (css) => {
  expect(faultsIn('a.css', css)).toEqual([expect.stringMatching(/baseline|oldest browsers/)]);
});

test.each([
  'a { height: 100vh } @supports (height: 1dvh) { a { height: 100dvh; top: calc(1dvh + 1px) } }',
  '@supports selector(:has(b)) { a:has(b) { top: 0 } }',
  'a:is(b, i):focus-visible { transform: rotate(5deg); text-wrap: pretty; content: "5cqw" }',
  'a:nth-child(2) { --size: 5rem }',
])('%s is allowed', (css) => {
  expect(faultsIn('a.css', css)).toEqual([]);
});

test.each(['user-select: none', 'print-color-adjust: exact', 'box-decoration-break: clone'])(
  '%s is given its prefix',
  (rule) => {
    const { code } = transformSync(`a { ${rule} }`, { loader: 'css', target: TARGETS });
    expect(code).toContain(`-webkit-${rule}`);
  },
);

test.each([
  '/(?<!a)b/',
  'new RegExp("(?<=a)b")',
  'list.findLast(f)',
  'list.findLastIndex(f)',
  'list.toSorted()',
  'list.toReversed()',
  'list.toSpliced(1)',
  'Object.groupBy(list, f)',
  'Map.groupBy(list, f)',
  'Promise.withResolvers()',
])('%s is refused', (script) => {
  expect(faultsIn('a.js', script)).toEqual([expect.stringContaining('forbidden')]);
});

test('a named group is not taken for a lookbehind', () => {
  expect(faultsIn('a.js', '/(?<name>a)/')).toEqual([]);
});

test('older browsers get the shared styles with no cascade layers', () => {
  const css = readFileSync('dist/older.css', 'utf8');
  expect(css).toContain('.visually-hidden');
  expect(css).not.toContain('@layer');
});

test.each(LANGUAGE_CODES)('the single file in %s says so, and is under 1 MB', (code) => {
  const file = `dist/${code === 'en' ? '' : `${code}/`}round-the-clock.html`;
  expect(statSync(file).size).toBeLessThan(1_000_000);
  expect(readFileSync(file, 'utf8')).toMatch(new RegExp(`<html lang="${code}\\b`));
});
