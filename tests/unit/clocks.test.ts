import { expect, test } from 'vitest';
import { indexOfFact } from '@lib/addition';
import * as practice from '@lib/practice';
import * as records from '@lib/practice-records';
import { fakeBrowser, troublesOf } from './fake-browser';
import { accept, AT_HOME, DAY, doSet, FIRST_DAY, linksFrom, missing } from './pupils';

const FOCUS = { facts: [[8, 5]] };
const WRONG = {
  ahead: FIRST_DAY + 365 * DAY,
  2001: Date.UTC(2001, 0, 1),
  1969: -5e6,
  months: FIRST_DAY - 200 * DAY,
};
const days = (from, count) =>
  Array.from({ length: count }, (_, day) => [FIRST_DAY + (from + day) * DAY, 'right']);

/** A set at each `[time, outcome]`, each after a restart. */
function tabletAfter(sets) {
  const browser = fakeBrowser();
  for (const [time, outcome] of sets) {
    browser.time = time;
    doSet(browser.tab(), outcome === 'miss' ? missing('8 + 5') : missing(), AT_HOME, FOCUS);
  }
  return browser;
}
const onTablet = (browser) =>
  practice.openSitting(browser.tab(), AT_HOME, FOCUS).progress[indexOfFact([8, 5])].standing;

function gathered(today, ...tablets) {
  const browser = Object.assign(fakeBrowser(), { time: FIRST_DAY + today * DAY });
  const device = browser.tab();
  for (const link of tablets.flatMap((each) => linksFrom(each.tab()))) accept(device, link);
  const [{ progress }] = records.pupilsOf(
    practice.HOME,
    practice.readClassSets(device, 'HOME'),
    browser.time,
  );
  return progress[indexOfFact([8, 5])].standing;
}

test.each(Object.keys(WRONG))(
  'on one tablet, a miss with a wrong date (%s) counts in its turn',
  (name) => {
    const miss = [WRONG[name], 'miss'];
    const [last, first] = [
      tabletAfter([...days(0, 3), miss]),
      tabletAfter([...days(0, 1), miss, ...days(2, 2)]),
    ];
    expect([onTablet(last), gathered(5, last)]).toEqual(['shaky', 'shaky']);
    // By day 400 even the date a year ahead has become a possible one.
    expect([onTablet(first), gathered(5, first), gathered(400, first)]).toEqual([
      'known',
      'known',
      'known',
    ]);
    expect(troublesOf(last.tab())).toEqual([]);
  },
);

test.each(['ahead', '2001', '1969'])(
  'from another tablet, a miss dated %s neither outranks real days nor vanishes',
  (name) => {
    const wrong = tabletAfter([[WRONG[name], 'miss']]);
    expect(gathered(31, wrong)).toBe('shaky');
    expect(gathered(31, wrong, tabletAfter(days(0, 2)))).toBe('getting there');
    expect(gathered(31, tabletAfter(days(0, 30)), wrong)).toBe('known');
  },
);

test('a clock that restarts at every boot loses no set, and its days still pass', () => {
  const browser = tabletAfter([
    [0, 'miss'],
    [0, 'right'],
    [0, 'right'],
  ]);
  expect(new Set(practice.readSets(browser.tab(), AT_HOME).map(({ id }) => id)).size).toBe(3);
  expect([onTablet(browser), gathered(1, browser)]).toEqual(['known', 'known']);
});

test('misses day after day on a tablet stuck in 2001 are shaky beside a few right days elsewhere', () => {
  const stuck = tabletAfter(Array(5).fill([WRONG[2001], 'miss']));
  expect(gathered(12, tabletAfter(days(0, 6)), stuck)).toBe('shaky');
});
