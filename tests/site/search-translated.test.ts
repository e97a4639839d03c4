import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LANGUAGE_CODES } from '@lib/language';
import { CONTENTS_FILE, indexFolder } from '@lib/search';
import { SEARCH_WORDS } from '../../src/languages/search';
import { searchOver } from '../search-over';
import { listedPages, pagesIn } from './searched';

const questionsIn = (code) =>
  readFileSync('tests/fixtures/search-translated.txt', 'utf8')
    .split('\n')
    .filter((line) => line.startsWith(`${code}: `))
    .map((line) => line.slice(`${code}: `.length).split(' => '));

const searches = [];
for (const code of LANGUAGE_CODES.filter((code) => existsSync(`src/languages/${code}/index.ts`))) {
  const read = (path) => readFileSync(`dist/${indexFolder(code)}${path}`);
  const entries = Object.values(JSON.parse(read(CONTENTS_FILE)).entries);
  searches.push([code, entries, await searchOver(read, code)]);
}

describe.each(searches)('search in %s', (code, entries, search) => {
  const topThree = async (query) => (await search(query)).hits.slice(0, 3).map(({ url }) => url);

  test('holds that language’s pages, and finds each by its own title', async () => {
    const pages = listedPages(code);
    expect(pagesIn(entries)).toEqual(pages.map(({ path }) => path).sort());
    for (const { path, title } of pages) expect(await topThree(title)).toContain(path);
  });

  test('has a section for every other way of asking', () => {
    const urls = entries.map(({ url }) => url);
    expect(urls).toEqual(expect.arrayContaining(Object.keys(SEARCH_WORDS[code].alsoAsked)));
  });

  test('has a fitting answer to plain questions in the top three, and none to nonsense', async () => {
    expect(questionsIn(code)).not.toEqual([]);
    for (const [question, fitting] of questionsIn(code)) {
      const answer = expect.stringMatching(new RegExp(fitting));
      expect.soft(await topThree(question), question).toContainEqual(answer);
    }
    expect(await topThree('zzzz qqqq')).toEqual([]);
  });
});
