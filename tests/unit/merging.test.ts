import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BATCHES, lackingRows } from '@lib/dice-results';
import * as practice from '@lib/practice';
import * as records from '@lib/practice-records';
import { SEEDED } from './arbitraries';
import { fakeBrowser } from './fake-browser';
import { accept, classOf, doSet, fileOf, linksFrom, missing, preview, setOf } from './pupils';

const OAK = classOf('K7QMBFGH', ['Ada', 'Ben', 'Cy'], 'Oak');
const ELM = classOf('B2CDMNPQ', 3);
const SETS = [setOf(0, 1, [[[8, 5]], [[1, 1], 2]]), setOf(1, 2, [[[9, 7], 4]])];
const FILE = fileOf(OAK, SETS, [[9, 7]]);
const HOME = fileOf(practice.HOME, [setOf(3, 0, [[[3, 4]]], 'home')]);

const held = (device, id = OAK.id) => practice.readClassSets(device, id);
const owners = (device, id) => held(device, id).map(({ pupil }) => pupil);
const names = (device) => practice.currentRegister(device).pupils.map(({ name }) => name);
const changes = (...given) => preview(...given).arrivals[0].changes;
function holding(...handOvers) {
  const browser = fakeBrowser();
  const device = browser.tab();
  for (const handOver of handOvers) accept(device, handOver);
  return Object.assign(device, { browser });
}

describe('a merge', () => {
  test('gives the same sets in any order, and however often it is repeated', () => {
    const answers = [[[8, 5]], [[1, 1], 2], [[9, 7], 9]];
    // Copies of a few sets, each caught part-way, moved or removed on some device.
    const anyCopy = fc
      .record({
        day: fc.nat(2),
        length: fc.integer({ min: 1, max: 3 }),
        moves: fc.array(fc.constantFrom('2', '3', practice.REMOVED), { maxLength: 2 }),
      })
      .filter(({ moves }) => !moves.slice(0, -1).includes(practice.REMOVED))
      .map(({ day, length, moves }) =>
        moves.reduce(practice.reassigned, setOf(day, 1, answers.slice(0, length))),
      );
    const anyFile = fc.array(anyCopy, { maxLength: 4 }).map((sets) => fileOf(OAK, sets));
    const outcome = (...files) => held(holding(...files));
    fc.assert(
      fc.property(anyFile, anyFile, anyFile, (a, b, c) => {
        expect(outcome(c, a, b, a)).toEqual(outcome(a, b, c));
        expect(outcome(b, c, a)).toEqual(outcome(a, b, c));
      }),
      { ...SEEDED, numRuns: 40 },
    );
  });

  test('fills blanks and replaces no name, unless the teacher says so', () => {
    const device = holding(fileOf(classOf(OAK.id, ['Ada', '', 'Cy'], 'Oak')));
    const tablet = fileOf(classOf(OAK.id, ['', 'Ben', 'Cyrus'], 'Year 1'));
    expect(preview(device, tablet).arrivals[0]).toMatchObject({
      clashes: [{ theirs: 'Year 1' }, { here: 'Cy', theirs: 'Cyrus' }],
      changes: { roll: { renamed: [{ name: 'Ben', was: '' }] } },
    });
    accept(device, tablet);
    expect([names(device), practice.currentRegister(device).title]).toEqual([
      ['Ada', 'Ben', 'Cy'],
      'Oak',
    ]);
    accept(device, tablet, { theirNames: true });
    expect(names(device)).toEqual(['Ada', 'Ben', 'Cyrus']);
  });

  test('is previewed without a write, and says when there is nothing new', () => {
    const device = holding(fileOf(OAK, [setOf(0, 1, [[[8, 5]]])]));
    const before = [...device.browser.stored];
    expect(changes(device, FILE)).toMatchObject({ fresh: SETS, alreadyHere: 0, marks: [[9, 7]] });
    expect([...device.browser.stored]).toEqual(before);
    accept(device, FILE);
    expect(changes(device, FILE)).toMatchObject({ fresh: [], alreadyHere: 2, any: false });
  });

  test('keeps a set moved or removed, and says so where the correction arrives', () => {
    const teacher = holding(FILE);
    records.moveSets(teacher, OAK.id, [SETS[0]], '3');
    records.moveSets(teacher, OAK.id, [SETS[1]], practice.REMOVED);
    expect(changes(teacher, FILE)).toMatchObject({ removedHere: 1, any: false });
    expect(changes(holding(FILE), fileOf(OAK, held(teacher)))).toMatchObject({
      moved: [{ from: '1', pupil: '3' }],
      removed: [SETS[1]],
    });
  });

  test('can be undone from another tab, and what was done since stays', () => {
    const device = holding(FILE);
    const changed = practice.withPupils(OAK, [
      { ...OAK.pupils[2], moves: 1 },
      practice.unnamed('4MPT'),
    ]);
    const sets = [practice.reassigned(SETS[0], practice.REMOVED), setOf(2, '4MPT', [[[1, 1]]])];
    accept(device, fileOf(changed, sets, [[2, 2]]));
    doSet(device, missing(), { classId: OAK.id, pupil: '1' });
    expect(records.undoMerge(device.browser.tab(), [])).toBe(true);
    expect(records.readClass(device, practice.currentRegister(device))).toMatchObject({
      register: OAK,
      marks: [[9, 7]],
    });
    expect(held(device).filter((set) => practice.tagOf(set) === 'test')).toEqual(SETS);
    expect([held(device).length, records.lastMerge(device)]).toEqual([3, undefined]);
  });

  test('of an old backup leaves a record with its pupil, though a newcomer now has their name', () => {
    const old = fileOf({ ...OAK, id: 'K7QM' }, SETS);
    const device = holding(old);
    const renamed = [
      { id: '2', name: 'Ben B', moves: 0 },
      { id: '4MPT', name: 'Ben', moves: 0 },
    ];
    records.saveRegister(device, practice.withPupils(practice.currentRegister(device), renamed));
    accept(device, old);
    expect(owners(device, 'K7QM')).toEqual(['1', '2']);
  });

  test('passes on by default what came straight from another tablet', () => {
    const [first, second] = [holding(fileOf(OAK)), holding(fileOf(OAK))];
    doSet(first, missing(), { classId: OAK.id, pupil: '1' });
    doSet(second, missing(), { classId: OAK.id, pupil: '2' });
    accept(second, linksFrom(first)[0]);
    expect(owners(holding(...linksFrom(second))).sort()).toEqual(['1', '2']);
  });

  test('brings back no erased pupil, though it does an erased class', () => {
    const device = holding(FILE);
    records.erasePupil(device, OAK.id, '1');
    accept(device, FILE);
    expect([...device.browser.stored.values()].join()).not.toMatch(
      new RegExp(`Ada|${SETS[0].answers}`),
    );
    records.eraseClass(device, OAK.id);
    expect([...device.browser.stored.keys()]).toEqual([]);
    accept(device, FILE);
    expect([practice.currentRegister(device), held(device)]).toEqual([OAK, SETS]);
  });
});

describe('another class', () => {
  const other = (day) => fileOf(ELM, [setOf(day, 1, [[[3, 4]]], 'elms')]);

  test('is kept apart, and the class in use stays in use', () => {
    const device = holding(FILE, other(2));
    expect([owners(device), owners(device, ELM.id)]).toEqual([['1', '2'], ['1']]);
    expect(practice.currentRegister(device)).toEqual(OAK);
  });

  test('is put with this one once, and then remembered', () => {
    const device = holding(FILE);
    accept(device, other(2), { to: OAK.id });
    expect(preview(device, other(3)).arrivals[0]).toMatchObject({ to: OAK.id, offered: [] });
    accept(device, other(3));
    expect([held(device).length, practice.readRegisters(device).length]).toEqual([4, 1]);
  });

  test('in another order is matched by name, and so are its later links, which have none', () => {
    const device = holding(fileOf(OAK));
    const sets = [1, 2].map((pupil) => setOf(0, pupil, [[[3, 4]]]));
    accept(device, fileOf(classOf(ELM.id, ['Cy', 'Di', 'Ada']), sets), { to: OAK.id });
    accept(
      device,
      fileOf(
        ELM,
        [1, 2, 3].map((pupil) => setOf(1, pupil, [[[3, 4]]])),
      ),
    );
    const register = practice.currentRegister(device);
    expect(owners(device).map((id) => practice.findPupil(register, id).name)).toEqual([
      'Cy',
      'Di',
      'Cy',
      'Di',
      'Ada',
    ]);
  });

  test('that is larger keeps each of its extra pupils apart, and a name that did not match', () => {
    const device = holding(fileOf(OAK));
    accept(device, fileOf(classOf(ELM.id, ['Ada', 'Zed', '', '', ''])), { to: OAK.id });
    [5, 4, 5, 2].forEach((pupil, day) =>
      accept(device, fileOf(classOf(ELM.id, 5), [setOf(day, pupil, [[[3, 4]]])])),
    );
    const [five, four, again, zed] = owners(device);
    expect([again, new Set([five, four, zed]).size]).toEqual([five, 3]);
    expect(practice.findPupil(practice.currentRegister(device), zed).name).toBe('Zed');
  });

  test('with the same code but its own key is another class', () => {
    const device = holding(FILE, fileOf(classOf('K7QMWWWW', 3), [setOf(5, 1, [[[3, 4]]])]));
    expect([held(device).length, practice.readRegisters(device).length]).toEqual([2, 2]);
  });

  test.each([
    ['other names', classOf('K7QM', ['Di', 'Ed', 'Flo'])],
    ['another size', classOf('K7QM', 12)],
    ['another title', classOf('K7QM', 3, 'Elm')],
  ])('with the same code, no key and %s is asked about, once', (_, register) => {
    const device = holding(fileOf({ ...OAK, id: 'K7QM' }, SETS));
    const on = (day) => fileOf(register, [setOf(day, 1, [[[3, 4]]], 'elms')]);
    expect(accept(device, on(2))).toMatchObject({ open: true, changesAnything: false });
    accept(device, on(2), { to: records.APART });
    expect(accept(device, on(3)).open).toBe(false);
    expect(practice.readRegisters(device).map(({ id }) => held(device, id).length)).toEqual([2, 2]);
  });

  test('is this one, if a tablet was given only its code and size', () => {
    const device = holding(FILE, fileOf(classOf('K7QM', 3), [setOf(5, 3, [[[3, 4]]])]));
    expect(owners(device)).toEqual(['1', '2', '3']);
  });
});

describe('practice from home', () => {
  test('waits for a pupil, and never displaces the class in use', () => {
    const device = holding(FILE);
    expect(preview(device, HOME).arrivals[0]).toMatchObject({ to: OAK.id, open: 'pupil' });
    accept(device, HOME, { to: records.APART });
    expect([practice.currentRegister(device), owners(device, 'HOME')]).toEqual([OAK, ['0']]);
  });

  test.each(['1', '3'])(
    'that is already pupil 2’s says so, and asks before it becomes %s’s',
    (pupil) => {
      const device = holding(fileOf(OAK));
      accept(device, HOME, { pupil: '2' });
      expect(preview(device, HOME, { pupil: '2' })).toMatchObject({
        open: false,
        changesAnything: false,
      });
      expect(preview(device, HOME, { pupil }).arrivals[0]).toMatchObject({
        open: 'move',
        owners: [{ pupil: '2' }],
      });
      accept(device, HOME, { pupil, move: false });
      expect(owners(device)).toEqual(['2']);
      accept(device, HOME, { pupil, move: true });
      expect(owners(device)).toEqual([pupil]);
    },
  );

  test('moves between classes only when told to, and is never in both', () => {
    const device = holding(fileOf(OAK), fileOf(ELM));
    accept(device, HOME, { pupil: '2' });
    const where = (move) => {
      accept(device, HOME, { to: ELM.id, pupil: '1', move });
      return [owners(device), owners(device, ELM.id)];
    };
    expect([false, true].map(where)).toEqual([
      [['2'], []],
      [[], ['1']],
    ]);
  });
});

describe('a backup', () => {
  const kept = [{ format: BATCHES, lacking: lackingRows, describe: String }];
  const everything = (device) => [
    records
      .readEveryClass(device)
      .map((each) => ({ ...each, sets: each.sets.map(practice.contentOf) })),
    practice.currentRegister(device),
    device.vault.open(BATCHES).readAll(),
  ];

  test('holds every class, the home, marks and dice results, and can be taken back', () => {
    const device = holding(FILE, fileOf(ELM, [setOf(2, 1, [[[3, 4]]])], [[6, 7]]));
    accept(device, HOME, { to: records.APART });
    device.vault
      .open(BATCHES)
      .write({ id: 'a', pool: 12, rows: [{ place: 0, name: 'Owls', values: [14] }] }, 'a');
    const restored = holding();
    accept(restored, records.writeFile(records.backupOf(device, kept)), {}, kept);
    expect(everything(restored)).toEqual(everything(device));
    records.undoMerge(restored, [BATCHES]);
    expect([...restored.browser.stored.keys()]).toEqual([]);
  });

  test('brings back rows deleted from a batch of dice results, once', () => {
    const device = holding();
    const store = device.vault.open(BATCHES);
    const rows = [14, 52].map((wait, place) => ({ place, name: '', values: [wait] }));
    store.write({ id: 'a', pool: 12, rows }, 'a');
    const backup = records.writeFile(records.backupOf(device, kept));
    store.write({ id: 'a', pool: 12, rows: rows.slice(0, 1) }, 'a');
    [1, 2].forEach(() => accept(device, backup, {}, kept));
    expect(store.readAll().flatMap((each) => each.rows)).toEqual(rows);
  });

  test('of over 2 MB opens', () => {
    const { answers } = setOf(0, 1, Array(100).fill([[8, 5], 2]));
    const sets = Array.from({ length: 10_000 }, (_, at) => ({
      ...setOf(at >> 1, 1 + (at % 2), []),
      answers,
    }));
    const text = records.writeFile({ classes: [{ register: OAK, sets, marks: [] }] });
    expect(text.length).toBeGreaterThan(2_000_000);
    expect(held(holding(text))).toHaveLength(10_000);
  });

  test('with a store that this release does not know is refused as newer', () => {
    expect(records.checkStores({ classes: [], stores: { later: [{}] } }, kept)).toBe('newer');
  });
});

describe('with storage full', () => {
  test('a move, an import and an erasure each happen whole or not at all', () => {
    const more = fileOf(
      OAK,
      [1, 2, 3].map((pupil) => setOf(5, pupil, [[[3, 4]]])),
    );
    for (const act of [
      (device) => records.moveSets(device, OAK.id, [SETS[0]], '3'),
      (device) => records.erasePupil(device, OAK.id, '1'),
      (device) => !!accept(device, more),
    ]) {
      const roomy = holding(FILE);
      act(roomy);
      const outcomes = new Set();
      for (let room = 0; room < 300; room += 10) {
        const device = holding(FILE);
        const before = records.readEveryClass(device);
        device.browser.quota = device.browser.used() + room;
        const saved = act(device);
        outcomes.add(saved);
        for (const tab of [device, device.browser.tab()])
          expect(records.readEveryClass(tab)).toEqual(
            saved ? records.readEveryClass(roomy) : before,
          );
      }
      expect([...outcomes]).toEqual([false, true]);
    }
  });

  test('answers outlast a reload, reach the teacher’s page, and are saved once there is room', () => {
    const { browser, ...device } = holding(fileOf(OAK));
    browser.full = true;
    doSet(device, missing(), { classId: OAK.id, pupil: '2' });
    practice.noteUnsaved(device);
    const reloaded = browser.tab(device.notes);
    practice.takeUpUnsaved(reloaded);
    const teacher = browser.tab();
    practice.takeUpUnsaved(teacher, practice.noteUnsaved(reloaded));
    expect(practice.hasUnsaved(teacher)).toBe(true);
    expect(owners(holding(...linksFrom(teacher)))).toEqual(['2']);
    browser.full = false;
    practice.takeUpUnsaved(teacher);
    expect([practice.hasUnsaved(teacher), owners(browser.tab())]).toEqual([false, ['2']]);
  });
});
