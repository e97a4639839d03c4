// Answers that storage refused live only in the page. These carry them through a reload or a link.
import * as v from 'valibot';
import type { Device, Format } from '@lib/platform';
import { groupBy } from './merge-sets';
import { inPortions, packResults, unpackResults } from './packed-results';
import { findRegister, keepSet, readSets, writeRegister } from './records';
import { mergeRegisters } from './register';
import { notYetSent } from './sets';
import { SETS } from './stores';
import { readTablet } from './tablet';

const NOTE = 'practice-unsaved';
const ROOM = 10_000;
/** The tab's own storage usually still has room. The note is for when it has none. */
const UNSAVED: Format<string> = { name: NOTE, schema: v.string() };

export const UNSAVED_FRAGMENT = '#unsaved=';

export const hasUnsaved = ({ vault }: Device): boolean => vault.open(SETS).unsavedIds().length > 0;

/** Packs what is unsaved, and keeps it in the tab. Empty if all is saved. */
export function noteUnsaved(device: Device): string {
  const learners = device.vault
    .open(SETS)
    .unsavedIds()
    .map((id) => ({ classId: id.split('-')[0]!, pupil: id.split('-')[1]! }));
  const packed = [...groupBy(learners, ({ classId }) => classId)]
    .flatMap(([classId, own]) => {
      const register = findRegister(device, classId);
      const sets = notYetSent(own.flatMap((learner) => readSets(device, learner)));
      const sender = { tag: readTablet(device).tag, done: 0 };
      return register ? inPortions(register, sets, sender, ROOM).map(packResults) : [];
    })
    .join();
  if (packed || device.recall(NOTE)) device.note(NOTE, packed);
  if (packed) device.tabVault.open(UNSAVED).write(packed);
  else device.tabVault.open(UNSAVED).remove();
  return packed;
}

/** Takes back what was noted, and what a link has `carried`. It is saved if there is now room. */
export function takeUpUnsaved(device: Device, carried: string = ''): void {
  const held = [device.tabVault.open(UNSAVED).read(), device.recall(NOTE), carried];
  for (const packed of new Set(held.join().split(',').filter(Boolean))) {
    const handOver = unpackResults(packed);
    for (const { register, sets } of typeof handOver === 'string' ? [] : handOver.classes) {
      writeRegister(
        device,
        mergeRegisters(findRegister(device, register.id) ?? register, register),
      );
      for (const set of sets) keepSet(device, register.id, { ...set, sent: false });
    }
  }
  noteUnsaved(device);
}
