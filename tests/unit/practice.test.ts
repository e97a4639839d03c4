import { describe, expect, onTestFinished, test } from 'vitest';
import { ALL_FACTS, nameFact } from '@lib/addition';
import { setLanguage } from '@lib/language';
import * as practice from '@lib/practice';
import * as records from '@lib/practice-records';
import { fakeBrowser } from './fake-browser';
import { AT_HOME, classOf, DAY, doSet, LATER, missing, setOf, visitBy } from './pupils';

const OAK = classOf('K7QM', ['Ada', '=Ben', 'ada'], 'Oak');
const ELM = classOf('B2CD', 28);
const FOCUS = {
  facts: [
    [8, 5],
    [7, 6],
  ],
};
const answers = (device, learner = AT_HOME) =>
  practice.readSets(device, learner).flatMap(practice.answersOf);

describe('a sitting', () => {
  const begin = () => {
    const browser = fakeBrowser();
    const device = browser.tab();
    const look = (tab = device, focus = FOCUS) => practice.openSitting(tab, AT_HOME, focus);
    return {
      browser,
      device,
      look,
      give: (value) => practice.giveAnswer(device, look(), value, 2),
    };
  };

  test('opening stores nothing, and only a first try is recorded', () => {
    const { browser, device, look, give } = begin();
    expect(look().hours).toBe(0);
    expect(browser.stored.size).toBe(0);
    expect([12, 12, 11].map(give)).toEqual([false, false, false]);
    expect(look()).toMatchObject({ hours: 0, asking: { answer: 13, tried: [12, 11] } });
    expect([13, 13].map(give)).toEqual([true, true]);
    expect(look().hours).toBe(2);
    expect(answers(device)).toEqual([{ fact: [8, 5] }, { fact: [7, 6], seconds: 2 }]);
  });

  test('another tab carries on at the same slip; another link or another day starts afresh', () => {
    const { browser, look, give } = begin();
    [13, 4].forEach(give);
    expect(look(browser.tab())).toMatchObject({ hours: 1, asking: { fact: [7, 6], tried: [4] } });
    expect(look(browser.tab(), {})).toMatchObject({ hours: 0, asking: { tried: [] } });
    browser.time += DAY;
    expect(look()).toMatchObject({ hours: 0, asking: { fact: [7, 6], tried: [] } });
  });

  test('the map stays through a reload, but a fresh visit opens on a sum', () => {
    const { browser, device, look, give } = begin();
    Array(12).fill(13).forEach(give);
    expect(look(browser.tab(device.notes)).asking).toBeUndefined();
    expect(look(browser.tab())).toMatchObject({ hours: 0, asking: { answer: 13 } });
  });

  test('partners to 10 are asked as missing numbers, since every total would be 10', () => {
    const { asking } = begin().look(undefined, { family: 'partners' });
    expect([practice.writeSum(asking, false), asking.answer]).toEqual(['1 + ? = 10', 9]);
  });

  test('sets begun in the same second stay apart', () => {
    const { device } = begin();
    [1, 2].forEach(() => doSet(device, missing()));
    expect(practice.readSets(device, AT_HOME).map(practice.lengthOf)).toEqual([12, 12]);
  });

  test.each([
    ['7', 7, 7],
    ['1', 1, 1],
    ['1', 13, undefined],
    ['1 3', 13, 13],
    ['1 Enter', 13, 1],
    ['2 0', 13, 20],
    ['2 5', 13, undefined],
    ['1 Backspace 4', 13, 4],
    ['0', 13, 0],
    ['a Enter', 13, undefined],
  ])('typing %s, where the answer is %i, gives %s', (keys, answer, given) => {
    const last = keys
      .split(' ')
      .reduce((state, key) => practice.typeKey(state.typed, key, answer) ?? state, { typed: '' });
    expect(last.given).toBe(given);
  });
});

describe('whose turn it is', () => {
  test.each(['?pupil=7', '?pupil=7&for=K7QM-28'])(
    'at home there is one child, even at %s',
    (link) => {
      const device = fakeBrowser().tab();
      const turn = (search) => practice.whoseTurn(device, visitBy(device, search));
      for (const search of ['', link]) doSet(device, missing(), turn(search));
      expect(practice.readSets(device, AT_HOME)).toHaveLength(2);
      expect(practice.readRegisters(device)).toEqual([]);
    },
  );

  test('a link made for one class counts for it on another’s tablet, which stays the other’s', () => {
    const device = fakeBrowser().tab();
    records.createClass(device, OAK);
    const own = visitBy(device, '?pupil=7&for=B2CD-28');
    expect(practice.whoseTurn(device, own)).toEqual({ classId: 'B2CD', pupil: '7' });
    const shared = visitBy(device, '?for=B2CD-28');
    practice.holdTurn(device, { classId: practice.registerFor(device, shared).id, pupil: '2' });
    expect(practice.whoseTurn(device, shared)).toEqual({ classId: 'B2CD', pupil: '2' });
    practice.holdTurn(device);
    expect(practice.registerFor(device, visitBy(device, ''))).toEqual(OAK);
  });

  test('in class, a pick lasts through a reload but not overnight', () => {
    const browser = fakeBrowser();
    const device = browser.tab();
    const visit = visitBy(device, '?class=k7qm-28&pupil=29');
    expect(practice.problemsOf(visit).join()).toContain('a number in this class');
    expect(practice.whoseTurn(device, visit)).toBeUndefined();
    const learner = { classId: 'K7QM', pupil: '7' };
    practice.holdTurn(device, learner);
    expect(practice.whoseTurn(browser.tab(device.notes), visit)).toEqual(learner);
    expect(practice.whoseTurn(browser.tab(), visit)).toBeUndefined();
    browser.time += DAY;
    expect(practice.whoseTurn(device, visit)).toBeUndefined();
  });

  test.each([
    ['picked from the register', '', { classId: 'K7QM', pupil: '2' }],
    ['from a pupil’s own link', '?pupil=2', { classId: 'K7QM', pupil: '2' }],
    ['at home', '', AT_HOME],
  ])('a set %s stays where it began when another tab joins another class', (_, search, learner) => {
    const browser = fakeBrowser();
    const device = browser.tab();
    if (learner !== AT_HOME) records.createClass(device, OAK);
    const visit = visitBy(device, search);
    practice.giveAnswer(device, practice.openSitting(device, learner, FOCUS), 13, 2);
    visitBy(browser.tab(), '?class=B2CD-28');
    const reloaded = browser.tab(device.notes);
    expect(practice.whoseTurn(device, visit)).toEqual(learner);
    expect(practice.whoseTurn(reloaded, visitBy(reloaded, search))).toEqual(learner);
  });

  test('Back to a set-up link does not undo a later change of class', () => {
    const browser = fakeBrowser();
    const device = browser.tab();
    visitBy(device, '?class=K7QM-28');
    records.joinClass(device, ELM);
    const back = browser.tab(device.notes);
    expect(practice.registerFor(back, visitBy(back, '?class=K7QM-28')).id).toBe(ELM.id);
  });

  test('joining again keeps the names', () => {
    const device = fakeBrowser().tab();
    records.createClass(device, OAK);
    visitBy(device, practice.PRACTICE_LINK.query({ class: OAK }));
    expect(practice.currentRegister(device)).toEqual(OAK);
    expect(practice.PRACTICE_LINK.query({ class: OAK })).toBe('?class=K7QM-3');
  });

  test('a game’s totals stay with the class in which they began', () => {
    const device = fakeBrowser().tab();
    const total = { game: 'one', name: '2', readers: 2, dice: [4, 5], right: true };
    records.createClass(device, OAK);
    practice.recordTotal(device, total);
    records.createClass(device, ELM);
    practice.recordTotal(device, total);
    practice.recordTotal(device, { ...total, game: 'two' });
    const count = ({ id }) => answers(device, { classId: id, pupil: '2' }).length;
    expect([OAK, ELM].map(count)).toEqual([2, 1]);
  });

  test('totals from the game count only when it is known whose they are', () => {
    const device = fakeBrowser().tab();
    const total = { game: 'one', name: 'You', readers: 1, dice: [4, 5], right: false };
    for (const change of [
      {},
      { right: true, seconds: 3 },
      { readers: 2 },
      { dice: [1, 2, 3] },
      { dice: [12, 1] },
    ]) {
      practice.recordTotal(device, { ...total, ...change });
    }
    expect(practice.readSets(device, AT_HOME)).toHaveLength(1);
    expect(answers(device)).toEqual([{ fact: [4, 5] }, { fact: [4, 5], seconds: 3 }]);
    records.createClass(device, OAK);
    const whose = (name) => practice.whoseTotals(device, { game: 'two', name, readers: 2 })?.pupil;
    expect([' =ben', '3', 'Pupil 1', 'Ada', '4', 'You', ''].map(whose)).toEqual([
      '2',
      '3',
      '1',
      ...Array(4),
    ]);
  });

  test('a player is known by their number as the page’s language writes it', () => {
    const device = fakeBrowser().tab();
    records.createClass(device, OAK);
    const names = { ...practice.practiceWords.names, pupil: (badge) => `${badge}. uczeń` };
    const catalogues = { practice: { ...practice.practiceWords, names } };
    setLanguage({ code: 'pl', catalogues });
    onTestFinished(() => setLanguage(undefined));
    const whose = (name) => practice.whoseTotals(device, { game: 'one', name, readers: 2 })?.pupil;
    expect(['3. Uczeń', '3', 'Pupil 3'].map(whose)).toEqual(['3', '3', undefined]);
  });

  test('a total that is taken back stays gone, even when an earlier copy is merged in', () => {
    const device = fakeBrowser().tab();
    records.createClass(device, OAK);
    const total = (dice, name = '2') => ({ game: 'one', name, readers: 2, dice, right: false });
    const facts = () =>
      answers(device, { classId: OAK.id, pupil: '2' }).map(({ fact }) => nameFact(fact));
    practice.recordTotal(device, total([1, 2]));
    practice.recordTotal(device, total([4, 5]));
    const earlier = practice.readClassSets(device, OAK.id);
    practice.takeBackTotal(device, total([1, 2]));
    practice.takeBackTotal(device, total([4, 5], '3'));
    expect(facts()).toEqual(['1 + 2', '4 + 5']);
    practice.takeBackTotal(device, total([4, 5]));
    practice.addSets(device, OAK.id, earlier);
    expect(facts()).toEqual(['1 + 2']);
    practice.takeBackTotal(device, total([1, 2]));
    expect(facts()).toEqual([]);
  });
});

describe('the class’s overview', () => {
  const sets = [
    setOf(0, 1, [[[8, 5]], [[1, 1], 2], [[2, 2], 2], [[9, 7]]]),
    setOf(0, 2, [[[9, 7]], [[1, 1], 2], [[3, 4]]]),
    setOf(1, 1, [
      [[1, 1], 2],
      [[2, 2], 2],
    ]),
    setOf(1, 2, [[[1, 1], 2]]),
  ];
  const pupils = records.pupilsOf(OAK, sets, LATER);

  test('the sums that most pupils need come first, and then the teaching order', () => {
    const map = records.classMap(pupils);
    const { first } = records.teachNext(map);
    expect(first.map(({ fact, shakyFor }) => `${nameFact(fact)}: ${shakyFor}`)).toEqual([
      '9 + 7: 1,2',
      '3 + 4: 2',
      '8 + 5: 1',
    ]);
    expect(records.commonFamily(first.map(({ fact }) => fact))).toBe('bridging');
    expect([12, 24, 36].map((index) => map[index].standing)).toEqual([
      'known',
      'getting there',
      'not met',
    ]);
  });

  test('the CSV has a row a pupil and a column a fact, and no name runs as a formula', () => {
    const [header, , ben, absent] = records.classToCsv(OAK, pupils).split('\r\n');
    expect(header.split(',').slice(9)).toEqual(ALL_FACTS.map(nameFact));
    expect(ben).toMatch(/^2,"'=Ben",2,2027-01-0\d,1,0,2,118,"3 \+ 4, 9 \+ 7",not met,/);
    expect(absent).toMatch(/^3,ada,0,,0,0,0,121,,/);
  });

  test('a sum is marked once, and can be unmarked', () => {
    const device = fakeBrowser().tab();
    for (const fact of [
      [8, 5],
      [7, 6],
      [8, 5],
    ])
      practice.markFact(device, fact, true);
    practice.markFact(device, [7, 6], false);
    expect(practice.markedFacts(device)).toEqual([[8, 5]]);
  });

  test('marks go to the first class, stay out of another, and are erased with their class', () => {
    const device = fakeBrowser().tab();
    const marksOf = (register) => {
      records.createClass(device, register);
      return practice.markedFacts(device).map(nameFact);
    };
    practice.markFact(device, [8, 5], true);
    expect([OAK, ELM, practice.HOME, OAK].map(marksOf)).toEqual([['8 + 5'], [], [], ['8 + 5']]);
    records.eraseClass(device, OAK.id);
    expect(marksOf(OAK)).toEqual([]);
  });
});

describe('storage', () => {
  test('every answer survives being written, and no other is read', () => {
    const all = ALL_FACTS.flatMap((fact) => [[fact, 0], [fact, 30], [fact]]);
    const set = setOf(0, 40, all);
    expect(practice.readSet(practice.writeSet(set))).toEqual(set);
    expect(practice.answersOf(set).map(({ fact, seconds }) => [fact, seconds])).toEqual(
      all.map(([fact, seconds]) => [fact, seconds]),
    );
    for (const bad of [{ answers: 'wV' }, { answers: 'x-' }, { answers: '' }, { pupil: '41' }]) {
      expect(practice.readSet(practice.writeSet({ ...set, ...bad }))).toBeUndefined();
    }
  });

  test('a school year of daily sets for 40 pupils stays under 1 MB, at two bytes a character', () => {
    const browser = fakeBrowser();
    const { answers } = setOf(0, 1, Array(12).fill([[8, 5], 2]));
    const sets = Array.from({ length: 195 * 40 }, (_, at) => ({
      ...setOf(Math.floor(at / 40), (at % 40) + 1, []),
      answers,
    }));
    practice.addSets(browser.tab(), OAK.id, sets);
    expect([...browser.stored].flat().join('').length * 2).toBeLessThan(1_000_000);
  });
});
