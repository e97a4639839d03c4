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

test('a question about any throw leads with a ruling that exists', () => {
  for (const throwing of ['4 and 1', '4 and 4', '4 and 5', '4 and 6', '1 and 3', '6 and 3']) {
    for (const need of [4, 7, 9]) {
      expect(topThree(`need ${need} threw ${throwing}`)[0]).toMatch(/^\/(rules|faq)\/#/);
    }
  }
});

test('controls are not in the index, and nonsense finds nothing', () => {
  expect(JSON.stringify(entries)).not.toMatch(
    /Skip to the content|needs JavaScript|Play this\b[^”]/,
  );
  for (const query of ['banana', '<img src=x onerror=alert(1)>', '???', 'zzzz qqqq']) {
    expect(search(query).hits, query).toEqual([]);
  }
});
