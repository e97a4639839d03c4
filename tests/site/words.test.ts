import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { textWords } from '@lib/text';
import { pageWords } from '../../src/content/pages';

const scripts = readdirSync('dist/_astro', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.js'))
  .map((file) => ({
    file: file.replaceAll('\\', '/'),
    text: readFileSync(`dist/_astro/${file}`, 'utf8'),
  }));

const holding = (sentence: string): string[] =>
  scripts.filter(({ text }) => text.includes(sentence)).map(({ file }) => file.split('.')[0]!);

test('a sentence is in its own language’s bundle, and in no other script', () => {
  expect(holding(textWords.rules.turnRules.rollOn)).toEqual(['words/en/common']);
});

test('a page’s prose is in no script', () => {
  expect(holding(pageWords().staged.lesson.description)).toEqual([]);
});
