import * as v from 'valibot';
import { expect, test } from 'vitest';
import { GAMES } from '@lib/game';
import games from '../fixtures/storage/game-format-1.json';
import { fakeBrowser, troublesOf } from './fake-browser';

const NOTE = { name: 'note', schema: v.object({ text: v.string() }) };
const KEY = 'round-the-clock:note:main';

test('a field added by migration opens a format 1 game whole, and is saved in the new format', () => {
  const { name, schema, migrations = [] } = GAMES.format;
  const next = {
    name,
    schema: v.intersect([schema, v.object({ table: v.string() })]),
    migrations: [...migrations, (old) => ({ ...old, table: 'kitchen' })],
  };
  const browser = fakeBrowser(games);
  const tab = browser.tab();
  const game = tab.vault.open(next).read('sample-1');
  const before = fakeBrowser(games).tab().vault.open(GAMES.format).read('sample-1');
  expect(game).toEqual({ ...before, table: 'kitchen' });
  expect(troublesOf(tab)).toEqual([]);

  tab.vault.open(next).write(game, game.id);
  const { format } = JSON.parse(browser.stored.get('round-the-clock:game:sample-1'));
  expect(format).toBe(migrations.length + 2);
});

test('migrations run in order, from the version that was stored', () => {
  const add = (letter) => (old) => ({ text: old.text + letter });
  const read = (format) =>
    fakeBrowser({ [KEY]: { format, data: { text: '' } } })
      .tab()
      .vault.open({ ...NOTE, migrations: [add('a'), add('b')] })
      .read()?.text;
  expect([0, 1, 2, 3, 4].map(read)).toEqual([undefined, 'ab', 'b', '', undefined]);
});

test.each([
  ['{"format":1,"data":{"te', 'damaged'],
  ['{"format":1,"data":{"text":5}}', 'damaged'],
  ['{"format":2,"data":"from the future"}', 'newer'],
])('%s is set aside as %s, not overwritten', (text, trouble) => {
  const browser = fakeBrowser({ [KEY]: text });
  const tab = browser.tab();
  tab.vault.open(NOTE).write({ text: 'new' });
  expect(browser.stored.get(`round-the-clock:aside:${browser.time}:note:main`)).toBe(text);
  expect(browser.tab().vault.open(NOTE).read()).toEqual({ text: 'new' });
  expect(troublesOf(tab)).toEqual([trouble]);
});

test('with no room to set it aside, unreadable data stays put and the visit goes on', () => {
  const browser = fakeBrowser({ [KEY]: 'torn' });
  browser.full = true;
  const tab = browser.tab();
  tab.vault.open(NOTE).write({ text: 'new' });
  expect([...browser.stored]).toEqual([[KEY, 'torn']]);
  expect(tab.vault.open(NOTE).readAll()).toEqual([{ text: 'new' }]);
  expect(troublesOf(tab)).toEqual(['damaged', 'unavailable']);
});

test('what an older release set aside is taken back by the one that can read it', () => {
  const browser = fakeBrowser();
  const newer = { ...NOTE, migrations: [(old) => old] };
  browser.tab().vault.open(newer).write({ text: 'kept' });
  expect(browser.tab().vault.open(NOTE).read()).toBeUndefined();
  expect(browser.tab().vault.open(newer).readAll()).toEqual([{ text: 'kept' }]);
  expect([...browser.stored.keys()]).toEqual([KEY]);
});

test('what an older release set aside is joined to what it saved afterwards, where a format can', () => {
  const browser = fakeBrowser();
  const join = (one, other) => ({ text: `${other.text} and ${one.text}` });
  const newer = { ...NOTE, migrations: [(old) => old], join };
  browser.tab().vault.open(newer).write({ text: 'kept' });
  browser.tab().vault.open(NOTE).write({ text: 'since' });
  expect(browser.tab().vault.open(newer).readAll()).toEqual([{ text: 'kept and since' }]);
});

test('changes made together see one another, and leave no trace if one does not fit', () => {
  const browser = fakeBrowser();
  const { vault } = browser.tab();
  const notes = vault.open(NOTE);
  notes.write({ text: 'old' }, 'a');
  const before = [...browser.stored];
  browser.quota = browser.used() + 80;
  const saved = vault.together(() => {
    notes.remove('a');
    for (const id of ['b', 'c', 'd']) notes.write({ text: id }, id);
    expect(notes.ids()).toEqual(['b', 'c', 'd']);
  });
  expect([saved, [...browser.stored], notes.readAll()]).toEqual([false, before, [{ text: 'old' }]]);
});

test('erasing leaves other sites’ entries alone', () => {
  const browser = fakeBrowser({ ...games, theirs: 'x' });
  expect(browser.tab().vault.eraseEverything()).toBe(Object.keys(games).length);
  expect([...browser.stored.keys()]).toEqual(['theirs']);
});
