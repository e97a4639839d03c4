import { describe, expect, test } from 'vitest';
import { createMatch, stateOf, takeThrow, undoThrow, USUAL_SETTINGS } from '@lib/engine';
import { GAMES, RESULT_FORMAT, SETTINGS_FORMAT, stateSoFar } from '@lib/game';
import { createSaves, describeWhen } from '@lib/saves';
import format1 from '../fixtures/storage/game-format-1.json';
import reading1 from '../fixtures/storage/game-format-1-reading.json';
import reading2 from '../fixtures/storage/game-format-2.json';
import withClaims from '../fixtures/storage/game-format-1-claims.json';
import { fakeBrowser, troublesOf } from './fake-browser';

const DAY = 86_400_000;
const ONE_ROUND = { ...USUAL_SETTINGS, rules: { ...USUAL_SETTINGS.rules, rounds: 1 } };

function visit(browser, { notes, offer = false, settings = USUAL_SETTINGS } = {}) {
  const device = browser.tab(notes);
  const saves = createSaves(GAMES, device, createMatch(settings), () => {});
  const tab = { device, saves, close: saves.open(createMatch(settings), () => offer) };
  return Object.assign(tab, {
    id: () => saves.held().current.id,
    throws: () => saves.held().current.events.length,
    listed: () => saves.held().others.map(({ id }) => id),
    play(throws, dice = [6, 6]) {
      for (let count = 0; count < throws; count++) {
        browser.time += 1000;
        saves.save(takeThrow(saves.held().current, dice));
        browser.deliver();
      }
      return tab;
    },
  });
}

/** Plays a game in a tab of its own, and closes it. */
function played(browser, throws) {
  const tab = visit(browser).play(throws);
  tab.close();
  return tab.id();
}

const storedIds = (browser) =>
  browser
    .tab()
    .vault.open(GAMES.format)
    .readAll()
    .map(({ id }) => id);

describe('resuming', () => {
  test('a reload resumes, a fresh visit is offered the game, and a link lists it', () => {
    const browser = fakeBrowser();
    const first = visit(browser).play(3);
    const same = (standing) => ({ standing, current: { id: first.id() }, others: [] });
    expect(visit(browser, { notes: first.device.notes }).saves.held()).toMatchObject(same('here'));
    expect(visit(browser, { offer: true }).saves.held()).toMatchObject(same('offered'));
    expect(visit(browser).listed()).toEqual([first.id()]);
  });

  test('a game that was given up is listed afresh, with when it was last played', () => {
    const browser = fakeBrowser();
    const tab = visit(browser).play(3);
    const [id, playedAt] = [tab.id(), browser.time];
    browser.time += DAY;
    tab.saves.swap(createMatch(USUAL_SETTINGS));

    const later = visit(browser, { offer: true });
    const { standing, others } = later.saves.held();
    expect([standing, later.listed()]).toEqual(['here', [id]]);
    expect(GAMES.describe(others[0]).join(' · ')).toBe(
      'Round the Clock · You and Computer · 3 throws',
    );
    expect(others[0].savedAt).toBeCloseTo(playedAt, -1);
    later.saves.swap(others[0]);
    expect([later.throws(), later.listed()]).toEqual([3, []]);
  });

  test('yesterday’s long game is listed above today’s stray throw, and below one just replaced', () => {
    const browser = fakeBrowser();
    const long = played(browser, 40);
    browser.time += DAY;
    const stray = played(browser, 1);
    const tab = visit(browser).play(2);
    expect(tab.listed()).toEqual([long, stray]);
    const replaced = tab.id();
    tab.saves.swap(createMatch(USUAL_SETTINGS));
    tab.saves.swap(createMatch(USUAL_SETTINGS));
    tab.saves.forget(stray);
    expect(tab.listed()).toEqual([replaced, long]);
  });

  const bySeat = (settings) => ({ ...settings, readsDice: undefined });

  test.each([
    [1, reading1],
    [2, reading2],
  ])('whoever read the dice in format %i still does', (_, sample) => {
    const tab = visit(fakeBrowser(sample), { offer: true });
    const latest = (key) => reading2[`round-the-clock:${key}`].data;
    expect(tab.saves.held().current).toEqual(latest('game:sample-5'));
    expect(tab.device.vault.open(SETTINGS_FORMAT).read()).toEqual(latest('settings:main'));
    expect(troublesOf(tab.device)).toEqual([]);
  });

  test('format 1 opens whole', () => {
    const tab = visit(fakeBrowser(format1), { offer: true });
    const stored = (key) => format1[`round-the-clock:${key}`].data;
    const game = stored('game:sample-1');
    expect(tab.saves.held().current).toEqual({ ...game, settings: bySeat(game.settings) });
    expect(stateOf(tab.saves.held().current).places).toEqual([4, 1]);
    expect(tab.device.vault.open(SETTINGS_FORMAT).read()).toEqual(bySeat(stored('settings:main')));
    expect(tab.device.vault.open(RESULT_FORMAT).readAll()).toEqual(
      [2, 3, 4].map((sample) => stored(`result:sample-${sample}`)),
    );
    expect(troublesOf(tab.device)).toEqual([]);
  });

  test('a game of Centennial opens whole, part-way through reading a run', () => {
    const { current } = visit(fakeBrowser(withClaims), { offer: true }).saves.held();
    const { data } = Object.values(withClaims)[0];
    expect(current).toEqual({ ...data, settings: bySeat(data.settings) });
    expect(stateSoFar(current).places).toEqual([3, 3]);
  });

  test('a game that was stopped early can be read back', () => {
    const browser = fakeBrowser();
    const tab = visit(browser).play(1);
    const { current } = tab.saves.held();
    tab.saves.save({ ...current, events: [...current.events, { type: 'stop' }] });
    const reloaded = visit(browser, { notes: tab.device.notes });
    expect(stateOf(reloaded.saves.held().current).ending.reason).toBe('stopped');
  });
});

describe('keeping', () => {
  test('a long game outlasts any number of one-throw games, which do not pile up', () => {
    const browser = fakeBrowser();
    const long = played(browser, 40);
    browser.time += 42 * DAY;
    for (let game = 0; game < 30; game++) played(browser, 1);
    expect(storedIds(browser)).toContain(long);
    expect(browser.stored.size).toBeLessThanOrEqual(2 * GAMES.kept + 1);
  });

  test('a game is never forgotten while it is open, however slight and old', () => {
    const browser = fakeBrowser();
    const slight = visit(browser).play(1);
    const crowdOut = () => {
      for (let game = 0; game < 15; game++) {
        browser.time += DAY;
        played(browser, 5);
      }
    };
    crowdOut();
    expect(storedIds(browser)).toContain(slight.id());
    slight.close();
    crowdOut();
    expect([...browser.stored.keys()].join()).not.toContain(slight.id());
  });

  test('an open game does not come back after everything is erased', () => {
    const browser = fakeBrowser();
    visit(browser).play(2);
    browser.tab().vault.eraseEverything();
    browser.deliver();
    expect(browser.stored.size).toBe(0);
  });
});

describe('two tabs', () => {
  const pair = () => {
    const browser = fakeBrowser();
    const first = visit(browser).play(1);
    return { browser, first, second: visit(browser, { offer: true }) };
  };

  test('one takes over, and the other follows', () => {
    const { first, second } = pair();
    first.play(1);
    expect([second.throws(), second.saves.held().standing]).toEqual([2, 'offered']);
    second.saves.swap(second.saves.held().current);
    second.play(1);
    expect([first.throws(), first.saves.held().standing]).toEqual([3, 'elsewhere']);
    first.play(1);
    expect([second.throws(), first.saves.held().standing]).toEqual([4, 'here']);
  });

  test('a tab that is behind cannot save over the other, even with the clock put back', () => {
    const { browser, first, second } = pair();
    browser.time -= DAY;
    second.saves.save(takeThrow(second.saves.held().current, [1, 2]));
    expect(first.saves.save(takeThrow(first.saves.held().current, [3, 4]))).toBe(false);
    expect(first.saves.held().current.events.at(-1).dice).toEqual([1, 2]);
  });

  test('a game given up in one tab waits in the other', () => {
    const { browser, first, second } = pair();
    second.saves.swap(createMatch(USUAL_SETTINGS));
    browser.deliver();
    expect(first.saves.held().standing).toBe('offered');
  });
});

test.each([
  [false, ['lost']],
  [true, []],
])('a result counts once, and undo takes it back only for real dice (%s)', (realDice, left) => {
  const seats = USUAL_SETTINGS.seats.slice(0, realDice ? 1 : 2);
  const tab = visit(fakeBrowser(), { settings: { ...ONE_ROUND, seats, realDice } });
  const results = () => tab.device.vault.open(RESULT_FORMAT).readAll();
  tab.play(seats.length - 1).play(1, [1, 1]);
  expect(results()).toHaveLength(1);
  tab.saves.save(undoThrow(tab.saves.held().current));
  expect(results().map(({ outcome }) => outcome)).toEqual(left);
});

test('when a game was played is said by the calendar, not by the hours gone', () => {
  const now = new Date(2027, 0, 5, 0, 30).getTime();
  const hoursAgo = (hours) => describeWhen(now - hours * 3_600_000, now);
  expect([0, 1, 26].map(hoursAgo)).toEqual([
    expect.stringMatching(/^today at 0?0:30$/),
    'yesterday at 23:30',
    '3 January',
  ]);
});
