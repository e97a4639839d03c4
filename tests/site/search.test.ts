import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createSearch, INDEX_FILE } from '@lib/search';
import { ALSO_ASKED } from '../../src/content/also-asked';
import { builtPages } from './built';

const entries = JSON.parse(readFileSync(`dist/${INDEX_FILE}`, 'utf8'));
const urls = entries.map(({ url }) => url);
const search = createSearch(entries);
const topThree = (query) =>
  search(query)
    .hits.slice(0, 3)
    .map(({ url }) => url);

const QUESTIONS = readFileSync('tests/fixtures/search-questions.txt', 'utf8')
  .split('\n')
  .filter((line) => line.includes(' => '))
  .map((line) => line.split(' => '));

test.each(QUESTIONS)('“%s” has a fitting answer in the top three', (question, fitting) => {
  expect(topThree(question)).toContainEqual(expect.stringMatching(new RegExp(fitting)));
});

test('every page is found by its own title', () => {
  const listed = builtPages().filter(({ document }) => document.querySelector('[rel=canonical]'));
  const lost = listed.filter(
    ({ path, document }) => !topThree(document.title.split(' · ')[0]).includes(path),
  );
  expect(lost.map(({ path }) => path)).toEqual([]);
});

test('every other way of asking belongs to a section that exists', () => {
  expect(Object.keys(ALSO_ASKED).filter((url) => !urls.includes(url))).toEqual([]);
});

test('controls are not in the index, and nonsense finds nothing', () => {
  expect(JSON.stringify(entries)).not.toMatch(
    /Skip to the content|needs JavaScript|Play this\b[^”]/,
  );
  for (const query of ['banana', '<img src=x onerror=alert(1)>', '???', 'zzzz qqqq']) {
    expect(search(query).hits, query).toEqual([]);
  }
});
