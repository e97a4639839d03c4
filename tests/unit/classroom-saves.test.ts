import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { restartRace } from '@activities/race/race';
import { asListed, hasRaceToFinish, lastRace, SESSIONS } from '@components/classroom/store';
import { createSaves } from '@lib/saves';
import { fakeBrowser, troublesOf } from './fake-browser';
import { after, changed, fromLink, sceneOf, stepLesson, use, walk } from './lessons';

const KEY = 'round-the-clock:lesson:sample';
const sample = (format) =>
  JSON.parse(readFileSync(`tests/fixtures/storage/lesson-format-${format}.json`, 'utf8'));

function visit(browser, search = '', presses = 0) {
  browser.time += 60_000;
  const saves = createSaves(SESSIONS, browser.tab(), fromLink(''), () => {});
  const close = saves.open(fromLink(search));
  if (presses) saves.save(walk(saves.held().current, true, presses).at(-1));
  browser.deliver();
  return {
    saves,
    close,
    offered: saves.held().others.map((save) => SESSIONS.describe(save).join(' · ')),
  };
}

test.each([true, false])(
  'a long race outlasts 13 one-step lessons (open: %s), and is offered first',
  (open) => {
    const browser = fakeBrowser();
    const race = visit(browser, '?teams=3', 40);
    if (!open) race.close();
    for (let stray = 0; stray < 13; stray++) visit(browser, '', 1).close();
    expect(visit(browser).offered.slice(0, 2)).toEqual([
      'Round the Clock · Foxes, Owls and Otters · round 4 of\u00a010',
      'Round the Clock · Foxes and Owls · round 1 of\u00a010',
    ]);
  },
);

test('a race that was replaced is still offered afresh, and a finished one only listed', () => {
  const browser = fakeBrowser();
  visit(browser, '?rounds=1', 9).close();
  visit(browser, '?activity=add&sums=doubles', 1).close();
  const { saves } = visit(browser, '?teams=1&rounds=none', 5);
  saves.swap(changed(saves.held().current, restartRace(saves.held().current.states.race)));
  const fresh = visit(browser);
  expect(fresh.offered).toEqual([
    'Round the Clock · Foxes · round 2',
    'Doubles · 1 sum',
    'Round the Clock · Foxes and Owls · finished',
  ]);
  expect(fresh.saves.held().others.map(hasRaceToFinish)).toEqual([true, false, false]);
});

test.each([
  ['run to its end', (lesson) => walk(lesson, true, 99).at(-1)],
  ['finished early', (lesson) => use(lesson, 'Finish now')],
])('a race that was %s comes back after “Race again”', (_, finish) => {
  const { saves } = visit(fakeBrowser(), '?rounds=2', 5);
  const now = () => saves.held().current;
  const last = () => lastRace(now(), saves.held().others);
  saves.save(finish(now()));
  const result = sceneOf(now());
  saves.swap(use(now(), 'Race again'));
  saves.save(stepLesson(now(), true));
  expect(last()).toBeUndefined();
  saves.save(stepLesson(now(), false));
  saves.swap(last());
  expect(sceneOf(now())).toEqual(result);
});

test.each([
  ['?game=centennial&teams=1', 'Centennial · Foxes · round 1 of\u00a010'],
  ['?activity=add&facts=8.5,7.6', '8 + 5 and 7 + 6 · 1 sum'],
  ['?activity=add&facts=8.5,7.6,9.4,2.2,3.3', '8 + 5, 7 + 6, 9 + 4 and 2 more · 1 sum'],
  ['?activity=add&sums=to10&ask=missing', 'Totals to 10 (missing numbers) · 1 sum'],
  ['?activity=ways&total=9&faces=0-10', 'Ways to make 9 with dice from 0 to 10'],
])('a save of %s says what it holds', (search, told) => {
  expect(SESSIONS.describe(after(search, 1)).join(' · ')).toBe(told);
});

test('a save names every activity in it, and the sums asked rather than those to come', () => {
  const sums = use(after('?activity=add&sums=doubles', 1), 'Sums', 'Bridging ten');
  const lesson = stepLesson({ ...sums, activity: 'ways' }, true);
  expect(SESSIONS.describe(lesson).join(' · ')).toBe(
    'Doubles · 1 sum · Ways to make 7 with ordinary dice',
  );
  expect(asListed({ ...lesson, activity: 'race' }).activity).toBe('add');
});

test('a lesson carries on at its unfinished race, whatever was last on show', () => {
  const race = after('?teams=3', 5);
  expect(sceneOf(asListed({ ...race, activity: 'add' }))).toEqual(sceneOf(race));
  expect(asListed(changed(race, { swapped: true })).states.race.swapped).toBe(true);
  expect(asListed(after('?activity=add', 1)).activity).toBe('add');
});

test.each([1, 2, 3])('a format %i lesson opens whole', (format) => {
  const lesson = fakeBrowser({ [KEY]: sample(format) })
    .tab()
    .vault.open(SESSIONS.format)
    .read('sample');
  const scene = (activity) => sceneOf({ ...lesson, activity });
  expect(scene('race')).toMatchObject({
    headline: '11 altogether',
    teams: { names: ['Bees', 'Owls'], game: { places: [2, 1], rules: { goal: 9 } } },
  });
  expect(scene('add').board).toMatchObject({
    step: { answered: false, figure: { picture: 'line' } },
    dice: [{ value: 4 }, { value: 4 }],
  });
  expect(scene('ways')).toMatchObject({ line: '3 left to find' });
  expect(lesson.states.ways.steps[lesson.states.ways.at].found).toEqual([[3, 2]]);
  expect(stepLesson(lesson, true).id).toBe('sample');
});

test.each([{ throws: 5000 }, { stage: 'result' }, { chosen: { 9: [7, 1] } }])(
  'a race that cannot be, with %j, is set aside',
  (part) => {
    const { format, data } = sample(1);
    const tab = fakeBrowser({
      [KEY]: { format, data: { ...data, race: { ...data.race, ...part } } },
    }).tab();
    expect(tab.vault.open(SESSIONS.format).read('sample')).toBeUndefined();
    expect(troublesOf(tab)).toEqual(['damaged']);
  },
);
