import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ALSO_KEPT } from '@components/records/backup';
import {
  acceptHandOver,
  backupOf,
  readHandOver,
  undoMerge,
  writeFile,
} from '@lib/practice-records';
import { LESSONS_TAUGHT, nextLesson, noteTaught, readTaught } from '@lib/taught';
import { fakeBrowser } from './fake-browser';

const COURSE = ['a', 'b', 'c'];

test.each([
  ['a new device begins at the beginning', [], undefined, 'a'],
  ['a class may start in the middle', ['b'], ['b', true], 'c'],
  ['a lesson left part-way comes first', ['a'], ['c', false], 'c'],
  ['after the last comes one that was skipped', ['a', 'c'], ['c', true], 'b'],
  ['all are taught', COURSE, ['c', true], undefined],
  ['a new class goes round again', COURSE, ['a', true], 'b'],
  ['a lesson that has gone is passed over', ['a'], ['gone', false], 'b'],
])('%s', (_, finished, last, next) => {
  expect(nextLesson(COURSE, { finished, last: last && { plan: last[0], ended: last[1] } })).toBe(
    next,
  );
});

describe('in a backup', () => {
  const restore = (device, text) => acceptHandOver(device, readHandOver(text), [], ALSO_KEPT);
  const old = fakeBrowser().tab();
  noteTaught(old, 'a', 5, 5);
  noteTaught(old, 'b', 2, 5);
  const backup = writeFile(backupOf(old, ALSO_KEPT));

  test('a new device carries on where the old one was, and takes nothing twice', () => {
    const device = fakeBrowser().tab();
    restore(device, backup);
    expect(readTaught(device)).toEqual({ finished: ['a'], last: { plan: 'b', ended: false } });
    expect(restore(device, backup).changesAnything).toBe(false);
    noteTaught(device, 'b', 5, 5);
    expect(nextLesson(COURSE, readTaught(device))).toBe('c');
  });

  test('a device in use keeps its place, and undoing takes only the backup’s ticks', () => {
    const device = fakeBrowser().tab();
    noteTaught(device, 'c', 1, 5);
    restore(device, backup);
    expect(readTaught(device)).toEqual({ finished: ['a'], last: { plan: 'c', ended: false } });
    noteTaught(device, 'c', 5, 5);
    undoMerge(device, [LESSONS_TAUGHT]);
    expect(readTaught(device).finished).toEqual(['c']);
  });

  test('one from before they were kept opens, and leaves them alone', () => {
    const before = readTaught(old);
    const text = readFileSync('tests/fixtures/storage/practice-file-format-1.json', 'utf8');
    expect(restore(old, text).changesAnything).toBe(true);
    expect(readTaught(old)).toEqual(before);
  });
});
