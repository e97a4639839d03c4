import { describe, expect, test } from 'vitest';
import * as classResults from '@lib/dice-results';
import savedResults from '../fixtures/storage/class-results-format-1.json';
import savedSteps from '../fixtures/storage/class-undo-format-1.json';
import { fakeBrowser } from './fake-browser';

const { countResults, findRepeats, openBook, POOL_LINK, poolSettingsOn } = classResults;
const COUNTS = [1, 2, 4, 3, 5, 7, 4, 5, 2, 0, 1];
const sevens = (count) => [0, 0, 0, 0, 0, count, 0, 0, 0, 0, 0];
const more = (at, by) => (values) => values.map((count, each) => count + (each === at ? by : 0));
const wait = (throws, name = '') => ({ name, values: [throws] });
const bookIn = (browser, tab = fakeBrowser()) =>
  openBook({ ...browser.tab(), tabVault: tab.tab().vault });
const valuesIn = (book, pool) => book.entries(pool).map(({ values }) => values);

describe('the book', () => {
  test('what was saved in format 1 is read, and can be corrected and undone', () => {
    const book = bookIn(fakeBrowser(savedResults), fakeBrowser(savedSteps));
    expect(countResults('totals', book.entries('totals'))).toBe('36 throws in 1 row');
    book.correct(
      12,
      book.entries(12).find(({ name }) => name === 'Owls'),
      () => [26],
      '',
    );
    expect(classResults.describeResults(12, book.entries(12))[0]).toMatch(
      'From 2 waits, the mean is 20 throws',
    );
    book.undo(12);
    book.undo(12);
    expect(valuesIn(book, 12).flat().sort()).toEqual([14, 52, 9]);
  });

  test('Undo keeps what another tab added to the same row', () => {
    const browser = fakeBrowser();
    const [one, other] = [bookIn(browser), bookIn(browser)];
    const [entry] = one.add('totals', [{ name: 'Pair 1', values: sevens(1) }], '');
    one.correct('totals', entry, more(5, 1), '');
    other.correct('totals', entry, more(5, 3), '');
    one.undo('totals');
    one.undo('totals');
    expect(valuesIn(other, 'totals')).toEqual([sevens(3)]);
    expect(one.canUndo('totals')).toBe(false);
  });

  test('Undo keeps a wait that another tab corrected, and does not bring back one it removed', () => {
    const browser = fakeBrowser();
    const [one, other] = [bookIn(browser), bookIn(browser)];
    const [first, second] = one.add(12, [wait(8), wait(9), wait(10)], '');
    other.correct(12, first, () => [18], '');
    other.remove(12, [second], '');
    one.undo(12);
    expect(valuesIn(one, 12)).toEqual([[18]]);
  });

  test('each pool keeps its own steps, from page to page', () => {
    const [browser, tab] = [fakeBrowser(), fakeBrowser()];
    const book = bookIn(browser, tab);
    book.add('totals', [{ name: 'Foxes', values: COUNTS }], '');
    book.remove('totals', book.entries('totals'), 'Cleared.');
    book.add(12, [wait(8)], '');
    const later = bookIn(browser, tab);
    later.undo('totals');
    expect([valuesIn(later, 'totals'), valuesIn(later, 12)]).toEqual([[COUNTS], [[8]]]);
    expect(later.said('totals')).toBe('Undone: Cleared.');
  });

  test('an Undo that cannot be saved says so, and works once there is room', () => {
    const browser = fakeBrowser();
    const book = bookIn(browser);
    book.remove(12, book.add(12, [wait(8), wait(9)], ''), 'Cleared.');
    browser.full = true;
    book.undo(12);
    expect([book.said(12), valuesIn(book, 12)]).toEqual([
      expect.stringContaining('could not be undone'),
      [],
    ]);
    browser.full = false;
    book.undo(12);
    expect([book.said(12), valuesIn(bookIn(browser), 12)]).toEqual([
      'Undone: Cleared.',
      [[8], [9]],
    ]);
  });

  test('a step that the tab cannot keep says so, and leaves no older one to be undone in its place', () => {
    const [browser, tab] = [fakeBrowser(), fakeBrowser()];
    const book = bookIn(browser, tab);
    const entries = book.add(12, [wait(8)], 'Added.');
    tab.full = true;
    book.remove(12, entries, 'Cleared.');
    expect(book.said(12)).toContain('only until you leave this page');
    expect([book.canUndo(12), bookIn(browser, tab).canUndo(12)]).toEqual([true, false]);
  });

  test('a result that cannot be saved is shown, says so, and can be undone', () => {
    const book = bookIn(Object.assign(fakeBrowser(), { full: true }));
    const [entry] = book.add(12, [wait(8)], 'Added.');
    book.correct(12, entry, () => [9], 'Changed.');
    expect(book.said(12)).toContain('not saved');
    book.undo(12);
    expect(valuesIn(book, 12)).toEqual([[8]]);
  });

  test('the digits of one number are undone together', () => {
    const book = bookIn(fakeBrowser());
    const [entry] = book.add('totals', [{ name: '', values: sevens(1) }], '');
    book.correct('totals', entry, () => sevens(12), '', true);
    book.undo('totals');
    expect(book.entries('totals')).toEqual([]);
  });
});

test('the median of an even number of waits is midway between the middle two', () => {
  expect(
    classResults.describeResults(
      12,
      [10, 20, 60, 90].map((each) => wait(each)),
    )[0],
  ).toMatch(/median 40\./);
});

test.each([
  [
    'the same tally under another name',
    [{ name: 'Owls', values: COUNTS }],
    [{ name: 'Pair 1', values: COUNTS }],
    1,
  ],
  [
    'two tiny tallies',
    [{ name: 'Owls', values: sevens(1) }],
    [{ name: 'Bats', values: sevens(1) }],
    0,
  ],
  [
    'a sheet that has grown',
    [wait(8, 'Ann'), wait(9, 'Bo')],
    [wait(8, 'Ann'), wait(9, 'Bo'), wait(8, 'Cy')],
    2,
  ],
  ['a list that has grown', [wait(8), wait(9), wait(8)], [wait(8), wait(9), wait(8), wait(9)], 3],
  [
    'another list with a wait in common',
    [wait(8), wait(9), wait(30)],
    [wait(8), wait(41), wait(5)],
    0,
  ],
])('repeats in %s', (_, earlier, later, repeats) => {
  const entries = bookIn(fakeBrowser()).add(12, earlier, '');
  expect(findRepeats(later, entries).size).toBe(repeats);
});

test.each([
  ['waits', '?need=6', [12, 'totals'], 12],
  ['waits', '?need=6', [], 6],
  ['waits', '?pool=waits&need=6', [12], 6],
  ['waits', '?pool=waits&need=clock', [7], 7],
  ['waits', '?pool=totals&need=7', [12], 'totals'],
  ['totals', '?need=7', [12], 'totals'],
  ['totals', '?pool=waits&need=7', [], 7],
])('the page for %s, given %s and results for %j, shows %s', (usual, search, pools, state) => {
  expect(POOL_LINK.read(poolSettingsOn(usual, search, pools))).toEqual({ state, problems: [] });
});

test('a pool that is no pool is named, and the page shows its own', () => {
  expect(POOL_LINK.read(poolSettingsOn('waits', '?pool=deep', []))).toEqual({
    state: 12,
    problems: [expect.stringMatching('totals or waits')],
  });
});

test('away from a page, a link alone chooses the pool', () => {
  const pools = ['', '?need=7', '?pool=waits', '?pool=totals&need=7'].map(POOL_LINK.read);
  expect(pools.map(({ state }) => state)).toEqual(['totals', 7, 12, 'totals']);
});
