import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { asListed, hasRaceToFinish, LESSONS, sceneOf, withNewRace } from '@lib/classroom';
import { createSaves } from '@lib/saves';
import { fakeBrowser, troublesOf } from './fake-browser';
import { after, fromLink } from './lessons';

const KEY = 'round-the-clock:lesson:sample';
const sample = (format) =>
  JSON.parse(readFileSync(`tests/fixtures/storage/lesson-format-${format}.json`, 'utf8'));

function visit(browser, search = '', presses = 0) {
  browser.time += 60_000;
  const saves = createSaves(LESSONS, browser.tab(), fromLink(''), () => {});
  const close = saves.open(fromLink(search));
  if (presses) saves.save({ ...after(search, presses), id: saves.held().current.id });
  browser.deliver();
  return { saves, close, offered: saves.held().others.map(LESSONS.describe) };
}

test.each([true, false])(
  'a long race outlasts 13 one-step lessons (open: %s), and is offered first',
  (open) => {
    const browser = fakeBrowser();
    const race = visit(browser, '?teams=3', 40);
    if (!open) race.close();
    for (let stray = 0; stray < 13; stray++) visit(browser, '', 1).close();
    expect(visit(browser).offered.slice(0, 2)).toEqual([
      'Foxes, Owls and Otters · round 4 of\u00a010',
      'Foxes and Owls · round 1 of\u00a010',
    ]);
  },
);

test('a race that was replaced is still offered afresh, and a finished one is not', () => {
  const browser = fakeBrowser();
  visit(browser, '?rounds=1', 9).close();
  visit(browser, '?activity=add&sums=doubles', 1).close();
  const { saves } = visit(browser, '?teams=1&rounds=none', 5);
  saves.swap(withNewRace(saves.held().current));
  const fresh = visit(browser);
  expect(fresh.offered).toEqual(['Foxes · round 2', 'Doubles · 1 sum']);
  expect(fresh.saves.held().others.map(hasRaceToFinish)).toEqual([true, false]);
});

test('a lesson carries on at its unfinished race, whatever was last on show', () => {
  const race = after('?teams=3', 5);
  expect(asListed({ ...race, activity: 'add', swapped: true })).toEqual({
    ...race,
    swapped: false,
  });
  expect(asListed({ ...race, swapped: true }).swapped).toBe(true);
  expect(asListed(after('?activity=add', 1)).activity).toBe('add');
});

test.each([1, 2])('a format %i lesson opens whole', (format) => {
  const lesson = fakeBrowser({ [KEY]: sample(format) })
    .tab()
    .vault.open(LESSONS.format)
    .read('sample');
  const scene = (activity) => sceneOf({ ...lesson, activity });
  expect(scene('race')).toMatchObject({
    headline: '11 altogether',
    teams: { names: ['Bees', 'Owls'], game: { needs: [2, 1], rules: { goal: 9 } } },
  });
  expect(scene('add').board).toMatchObject({
    step: { answered: false, figure: { picture: 'line' } },
    dice: [{ value: 4 }, { value: 4 }],
  });
  expect(scene('ways')).toMatchObject({ line: '3 left to find', board: { found: [[3, 2]] } });
});

test.each([{ throws: 5000 }, { stage: 'result' }, { chosen: { 9: [7, 1] } }])(
  'a race that cannot be, with %j, is set aside',
  (part) => {
    const { format, data } = sample(1);
    const tab = fakeBrowser({
      [KEY]: { format, data: { ...data, race: { ...data.race, ...part } } },
    }).tab();
    expect(tab.vault.open(LESSONS.format).read('sample')).toBeUndefined();
    expect(troublesOf(tab)).toEqual(['damaged']);
  },
);
