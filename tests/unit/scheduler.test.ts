import { describe, expect, test } from 'vitest';
import { ALL_FACTS, FAMILIES, factsOf, familyOf, indexOfFact, nameFact } from '@lib/addition';
import { factsThatAre, openSitting, recordTotal } from '@lib/practice';
import { fakeBrowser } from './fake-browser';
import { AT_HOME, DAY, doSet, missing, progressIn, setOf } from './pupils';

/** A set a day. After each, the day's sums and the pupil's map. */
function overDays(days, pupil, focus = {}) {
  const browser = fakeBrowser();
  const device = browser.tab();
  return Array.from({ length: days }, () => {
    const asked = doSet(device, pupil, AT_HOME, focus);
    const { progress } = openSitting(device, AT_HOME, focus);
    browser.time += DAY;
    return { asked, progress, names: asked.map(({ name }) => name) };
  });
}

/** Needs two meetings with a small fact and three with a large one, and misses some at first. */
function learner() {
  const meetings = new Map();
  return (fact) => {
    const met = meetings.get(fact) ?? 0;
    meetings.set(fact, met + 1);
    const total = fact[0] + fact[1];
    if (met >= (total > 10 ? 2 : 1)) return 3;
    return met === 0 && total % 2 === 1 ? undefined : 14;
  };
}

describe('what answers say about a fact', () => {
  /** Each word is a day, and each letter an answer: quick, slow or missed. */
  const standingAfter = (days) => {
    const seconds = { q: 2, s: 25, m: undefined };
    const sets = days
      .split(' ')
      .map((day, place) =>
        setOf(place, 0, [[[1, 1], 2], ...[...day].map((each) => [[4, 5], seconds[each]])]),
      );
    return progressIn(sets)[indexOfFact([4, 5])].standing;
  };

  test.each([
    ['', 'not met'],
    ['q', 'getting there'],
    ['qqqq', 'getting there'],
    ['q q', 'known'],
    ['q q s', 'known'],
    ['s s s s', 'getting there'],
    ['m', 'shaky'],
    ['mqq', 'shaky'],
    ['q q m', 'shaky'],
    ['m s', 'getting there'],
    ['mq q', 'getting there'],
    ['mq q q', 'known'],
    ['m q m q', 'getting there'],
  ])('“%s” leaves it %s', (days, standing) => {
    expect(standingAfter(days)).toBe(standing);
  });

  test('a child with slow hands can know facts, but not the ones that they stop to count', () => {
    const day = (place) =>
      setOf(place, 0, [
        [[1, 1], 7],
        [[2, 1], 8],
        [[8, 5], 19],
      ]);
    expect(factsThatAre('known', progressIn([day(0), day(1)])).map(nameFact)).toEqual([
      '1 + 1',
      '2 + 1',
    ]);
  });
});

describe('scripted pupils', () => {
  const term = overDays(70, learner());

  test('a learner meets the families in order, and knows every fact within fourteen weeks', () => {
    const families = term.flatMap(({ asked }) => asked.map(({ fact }) => familyOf(fact)));
    expect([...new Set(families)]).toEqual(FAMILIES);
    expect(factsThatAre('known', term.at(-1).progress)).toEqual(ALL_FACTS);
  });

  test('a learner has about four new facts a set, among known ones', () => {
    const seen = new Set();
    for (const { names } of term) {
      const before = seen.size;
      for (const name of names) seen.add(name);
      expect(names).toHaveLength(12);
      expect(seen.size - before).toBeLessThanOrEqual(5);
    }
  });

  test('a missed fact comes back within the set, and within two days', () => {
    term.slice(0, -2).forEach(({ asked, names }, day) => {
      asked.forEach(({ name, right }, place) => {
        if (right) return;
        if (place < 11) expect(names.slice(place + 1)).toContain(name);
        expect([...term[day + 1].names, ...term[day + 2].names]).toContain(name);
      });
    });
  });

  test('dots give way to numerals', () => {
    const looks = term
      .flatMap(({ asked }) => asked)
      .filter(({ name }) => name === '1 + 3')
      .map(({ look }) => look);
    expect([...new Set(looks)]).toEqual(['dots', 'larger', 'numerals']);
  });

  test.each([
    ['no slip', missing()],
    ['a slip on the way', missing('2 + 9')],
  ])('a child far ahead, with %s, reaches bridging ten within two sets', (_, pupil) => {
    const asked = overDays(2, pupil).flatMap((day) => day.asked);
    expect(asked.map(({ fact }) => familyOf(fact))).toContain('bridging');
  });

  test('a child who is struggling has few shaky facts, and gets at least half of each set right', () => {
    for (const { asked, progress } of overDays(15, ([first, second]) =>
      first + second <= 3 ? 8 : undefined,
    )) {
      expect(factsThatAre('shaky', progress).length).toBeLessThanOrEqual(8);
      expect(asked.filter(({ right }) => right).length).toBeGreaterThanOrEqual(6);
    }
  });

  test('a child who gets nothing right starts with the easiest facts, then tries the smallest of other kinds', () => {
    const days = overDays(3, () => undefined).map(({ names }) => names);
    expect([...new Set(days[0])].sort()).toEqual(['1 + 2', '2 + 1']);
    expect(days.flat()).toEqual(expect.arrayContaining(['0 + 0', '1 + 1']));
  });

  test.each([
    ['every total to 10', (a, b) => a + b <= 10],
    ['every total to 6', (a, b) => a + b <= 6],
    ['only the doubles', (a, b) => a === b],
    ['doubles, and adding 0 or 1', (a, b) => a === b || Math.min(a, b) <= 1],
    ['counting on up to 3, if the larger comes first', (a, b) => a >= b && b <= 3],
    ['totals to 12, but not adding 0', (a, b) => a * b > 0 && a + b <= 12],
    ['what two dice make', (a, b) => a * b > 0 && Math.max(a, b) <= 6],
    ['small totals, and anything with a ten', (a, b) => a + b <= 5 || [a, b, a + b].includes(10)],
    [
      'totals to 12, but not adding 1 or 2',
      (a, b) => a + b <= 12 && ![1, 2].includes(Math.min(a, b)),
    ],
    ['all but bridging ten', (a, b) => a + b <= 10 || a === b || Math.max(a, b) === 10],
    ['all but adding 0 or 1', (a, b) => Math.min(a, b) > 1],
    ['only adding 10', (a, b) => Math.max(a, b) === 10 && a * b > 0],
    ['everything', () => true],
  ])('a child who knows %s has most of it met in ten sets, and known in fourteen', (_, knows) => {
    const known = ALL_FACTS.filter((fact) => knows(...fact));
    const days = overDays(14, (fact) => (knows(...fact) ? 2 : undefined));
    const met = days[9].progress.filter(({ fact, asked }) => asked > 0 && knows(...fact));
    const shown = factsThatAre('known', days[13].progress);
    expect(met.length).toBeGreaterThan(known.length / 2);
    expect(shown.length).toBeGreaterThan(known.length * 0.6);
    expect(known).toEqual(expect.arrayContaining(shown));
    expect(
      days.slice(7).flatMap(({ asked }) => asked.filter(({ right }) => right)).length,
    ).toBeGreaterThan(7 * 6);
  });

  test('a slow child who is always right moves on, and nothing is ever shaky', () => {
    const days = overDays(15, () => 20);
    expect(days.flatMap(({ progress }) => factsThatAre('shaky', progress))).toEqual([]);
    expect(factsThatAre('getting there', days.at(-1).progress).length).toBeGreaterThan(24);
  });

  test('untimed totals from the game do not hold a child back', () => {
    const device = fakeBrowser().tab();
    for (const dice of [
      [1, 3],
      [2, 6],
      [4, 4],
      [5, 3],
      [6, 6],
    ]) {
      recordTotal(device, { game: 'one', name: 'You', readers: 1, dice, right: true });
    }
    const asked = [1, 2].flatMap(() => doSet(device, missing()));
    expect(asked.map(({ fact }) => familyOf(fact))).toContain('bridging');
  });

  test('a link keeps to its facts, and deals them evenly', () => {
    const [{ names }] = overDays(1, missing(), {
      facts: [
        [8, 5],
        [7, 6],
        [9, 4],
      ],
    });
    expect(names.join(', ')).toBe(Array(4).fill('8 + 5, 7 + 6, 9 + 4').join(', '));
    expect(overDays(1, missing('8 + 5'), { facts: [[8, 5]] })[0].names).toEqual(
      Array(12).fill('8 + 5'),
    );
    const family = overDays(2, missing(), { family: 'bridging' }).flatMap((day) => day.names);
    expect(family.sort()).toEqual(factsOf('bridging').map(nameFact).sort());
  });
});
