import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { nameFact } from '@lib/addition';
import { BATCHES, lackingRows } from '@lib/dice-results';
import * as practice from '@lib/practice';
import * as records from '@lib/practice-records';
import term from '../fixtures/storage/practice-term-format-1.json';
import term2 from '../fixtures/storage/practice-term-format-2.json';
import { fakeBrowser, troublesOf } from './fake-browser';
import { accept, AT_HOME, LATER, preview } from './pupils';

const sample = (name) =>
  readFileSync(`tests/fixtures/storage/practice-${name}-format-1.json`, 'utf8');

/** In the form in which the samples record what their own release showed. */
function shownOf(device, id) {
  const record = records.readClass(device, practice.findRegister(device, id));
  const facts = (standing, progress) => practice.factsThatAre(standing, progress).map(nameFact);
  return Object.fromEntries(
    records
      .pupilsOf(records.withStrays(record), record.sets, LATER)
      .map(({ id, timeline, progress }) => [
        id,
        {
          sets: timeline.map(({ set }) => set.answers).sort(),
          shaky: facts('shaky', progress),
          known: facts('known', progress),
        },
      ]),
  );
}
const namesOf = (device) => practice.currentRegister(device).pupils.map(({ name }) => name);

describe('format 1', () => {
  test('a set that is under way carries on', () => {
    const device = fakeBrowser({
      'round-the-clock:practice-device:main': sample('device'),
      'round-the-clock:practice-class:K7QM': sample('class'),
      'round-the-clock:practice-sets:K7QM-2': sample('sets'),
      'round-the-clock:practice-place:K7QM-2': sample('place'),
      'round-the-clock:practice-in-use:main': sample('in-use'),
      'round-the-clock:practice-marks:K7QM': sample('marks'),
    }).tab();
    expect(namesOf(device)).toEqual(['Ada', 'Ben', ...Array(26).fill('')]);
    const focus = practice.PRACTICE_LINK.read('?facts=8.5,7.6').values;
    expect(practice.openSitting(device, { classId: 'K7QM', pupil: '2' }, focus)).toMatchObject({
      hours: 1,
      asking: { fact: [7, 6], tried: [12] },
    });
    expect(practice.markedFacts(device)).toEqual([[9, 7]]);
    expect(troublesOf(device)).toEqual([]);
  });

  // It has a move, a removal, a pupil cut off by a smaller size, and two children’s sets with one id.
  test('a term’s storage shows what it did, and so does a backup of it', () => {
    const device = fakeBrowser(term.storage).tab();
    const restored = fakeBrowser().tab();
    accept(restored, records.writeFile(records.backupOf(device, [])));
    for (const each of [device, restored]) {
      for (const id of ['K7QM', 'B2CD', 'HOME']) expect(shownOf(each, id)).toEqual(term.shown[id]);
      expect(namesOf(each)).toEqual(['Ada', 'Ben', '', 'Zoë', '']);
      expect(practice.markedFacts(each)).toEqual([[9, 7]]);
      expect(troublesOf(each)).toEqual([]);
    }
  });

  test.each([[['file']], [['link']], [['earlierLink', 'file']], [['link', 'earlierLink', 'link']]])(
    '%j opens whole',
    (names) => {
      const device = fakeBrowser().tab();
      for (const name of names) accept(device, term[name]);
      expect(shownOf(device, 'K7QM')).toEqual(term.shown.K7QM);
    },
  );

  test('its files carry their names, and bring nothing new to the device that made them', () => {
    const device = fakeBrowser().tab();
    accept(device, sample('file'));
    expect(namesOf(device).slice(0, 3)).toEqual(['Ada', 'Ben', '']);
    expect(practice.readClassSets(device, 'K7QM').map(practice.answersOf)).toEqual([
      [{ fact: [8, 5] }, { fact: [1, 1], seconds: 2 }],
      [{ fact: [9, 7], seconds: 4 }],
    ]);
    expect(preview(fakeBrowser(term.storage).tab(), term.file).changesAnything).toBe(false);
  });

  test('a home’s link opens at another home', () => {
    const device = fakeBrowser().tab();
    accept(device, term.homeLink);
    expect(shownOf(device, 'HOME')).toEqual(term.shown.HOME);
  });

  test('a record that a date before 1970 had set aside is joined to what was done since', () => {
    const browser = fakeBrowser(term.before1970);
    expect(practice.readSets(browser.tab(), AT_HOME).map(practice.lengthOf).sort()).toEqual([
      1, 12, 12,
    ]);
    expect([...browser.stored.keys()].filter((key) => /aside.*sets/.test(key))).toEqual([]);
  });
});

describe('format 2', () => {
  const kept = [{ format: BATCHES, lacking: lackingRows, describe: String }];

  test('its storage opens whole, with the way back from its last merge', () => {
    const device = fakeBrowser(term2.storage).tab();
    expect(shownOf(device, term2.id)).toEqual(term2.shown);
    expect(records.unfinishedGatherings(device, term2.id)).toHaveLength(1);
    expect(records.undoMerge(device, [])).toBe(true);
    expect(troublesOf(device)).toEqual([]);
  });

  test('its backup, its links and its class code open whole', () => {
    const [restored, linked] = [fakeBrowser().tab(), fakeBrowser().tab()];
    accept(restored, term2.backup, {}, kept);
    for (const link of term2.links) accept(linked, link);
    for (const device of [restored, linked]) expect(shownOf(device, term2.id)).toEqual(term2.shown);
    expect(namesOf(restored)).toEqual(['Ada', 'Ben', 'Cy', 'Di']);
    expect(restored.vault.open(BATCHES).readAll()).toHaveLength(1);
    expect(practice.readClassCode(term2.code)).toEqual(practice.currentRegister(linked));
  });
});
