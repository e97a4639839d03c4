import { readdirSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CONTENTS_FILE, indexFolder } from '@lib/search';
import { ALSO_ASKED } from '../../src/content/also-asked';
import { searchOver } from '../search-over';
import { listedPages, pagesIn } from './searched';

const read = (path) => readFileSync(`dist/${indexFolder('en')}${path}`);
const contents = JSON.parse(read(CONTENTS_FILE));
const entries = Object.values(contents.entries);
const search = await searchOver(read);
const topThree = async (query) => (await search(query)).hits.slice(0, 3).map(({ url }) => url);

const questionsIn = (name) =>
  readFileSync(`tests/fixtures/${name}.txt`, 'utf8')
    .split('\n')
    .filter((line) => line.includes(' => '))
    .map((line) => line.split(' => '));

test.each(questionsIn('search-questions'))(
  '“%s” has a fitting answer in the top three',
  async (question, fitting) => {
    expect(await topThree(question)).toContainEqual(expect.stringMatching(new RegExp(fitting)));
  },
);

test('nine in ten questions that it was not tuned for have a fitting answer there', async () => {
  const questions = questionsIn('search-untuned');
  const missed = [];
  for (const [question, fitting] of questions) {
    if (!(await topThree(question)).some((url) => url.match(fitting))) missed.push(question);
  }
  expect(missed.length / questions.length, missed.join('; ')).toBeLessThanOrEqual(0.1);
});

test('the index holds the English pages alone, and each is found by its own title', async () => {
  const pages = listedPages('en');
  expect(pagesIn(entries)).toEqual(pages.map(({ path }) => path).sort());
  for (const { path, title } of pages) expect(await topThree(title)).toContain(path);
});

test('every other way of asking belongs to a section that exists', () => {
  const urls = entries.map(({ url }) => url);
  expect(Object.keys(ALSO_ASKED).filter((url) => !urls.includes(url))).toEqual([]);
});

test('controls are not in the index, and nonsense finds nothing', async () => {
  expect(JSON.stringify(entries)).not.toMatch(
    /Skip to the content|needs JavaScript|Play this\b[^”]/,
  );
  for (const query of ['banana', '<img src=x onerror=alert(1)>', '???', 'zzzz qqqq']) {
    expect((await search(query)).hits, query).toEqual([]);
  }
});

test('search refuses to start without any one file of the index', async () => {
  const logging = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logging.mockRestore());
  for (const lost of readdirSync(`dist/${indexFolder('en')}index`)) {
    const without = searchOver((path) => (path.endsWith(lost) ? 'Blocked' : read(path)));
    await expect(without).rejects.toThrow('Part of the search index is missing');
  }
});

test('search refuses the contents of another release', async () => {
  const other = JSON.stringify({ ...contents, entries: { en_older: entries[0] } });
  const mixed = searchOver((path) => (path === CONTENTS_FILE ? other : read(path)));
  await expect(mixed).rejects.toThrow('another release');
});
