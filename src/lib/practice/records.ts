import type { Fact } from '@lib/addition';
import type { Device } from '@lib/platform';
import { CLASS_IN_USE, idInUse } from './class-in-use';
import { MARKS } from './marks';
import { groupBy, mergeSets } from './merge-sets';
import { HOME, isHome, type Register } from './register';
import { writeSet } from './set-words';
import { compareText, type PracticeSet } from './sets';
import { REGISTERS, SETS, setsOf } from './stores';

/** A child: their class's id, and their own. */
export interface Learner {
  readonly classId: string;
  readonly pupil: string;
}

/** All that is kept of one class. */
export interface ClassRecord {
  readonly register: Register;
  /** Removed sets included. */
  readonly sets: readonly PracticeSet[];
  readonly marks: readonly Fact[];
}

export const storeIdOf = ({ classId, pupil }: Learner): string => `${classId}-${pupil}`;
export const ofClass = (ids: readonly string[], classId: string): string[] =>
  ids.filter((id) => id.startsWith(`${classId}-`));

export function readSets({ vault }: Device, learner: Learner): PracticeSet[] {
  return setsOf(vault.open(SETS).read(storeIdOf(learner)));
}

/** Keeps a new set, or one that has grown. */
export function keepSet(device: Device, classId: string, set: PracticeSet): void {
  const learner = { classId, pupil: set.pupil };
  const words = mergeSets([...readSets(device, learner), set]).map(writeSet);
  device.vault.open(SETS).write(words, storeIdOf(learner));
}

export function readClassSets({ vault }: Device, classId: string): PracticeSet[] {
  const store = vault.open(SETS);
  return mergeSets(ofClass(store.ids(), classId).flatMap((id) => setsOf(store.read(id))));
}

/** Replaces a class's sets. A set may pass between pupils, so do it inside `vault.together`. */
export function writeClassSets(
  device: Device,
  classId: string,
  sets: readonly PracticeSet[],
): void {
  const store = device.vault.open(SETS);
  const byId = groupBy(sets, ({ pupil }) => storeIdOf({ classId, pupil }));
  for (const id of ofClass(store.ids(), classId)) if (!byId.has(id)) store.remove(id);
  for (const [id, own] of byId) {
    const words = own.map(writeSet);
    if (words.join() !== store.read(id)?.join()) store.write(words, id);
  }
}

export function addSets(device: Device, classId: string, sets: readonly PracticeSet[]): void {
  writeClassSets(device, classId, mergeSets([...readClassSets(device, classId), ...sets]));
}

export function findRegister({ vault }: Device, id: string): Register | undefined {
  return isHome({ id }) ? HOME : vault.open(REGISTERS).read(id);
}

export function currentRegister(device: Device): Register {
  return findRegister(device, idInUse(device)) ?? HOME;
}

/** The classes on this device. */
export function readRegisters({ vault }: Device): Register[] {
  return vault
    .open(REGISTERS)
    .readAll()
    .sort((one, other) => compareText(one.id, other.id));
}

export function writeRegister({ vault }: Device, register: Register): void {
  if (!isHome(register)) vault.open(REGISTERS).write(register, register.id);
}

/** Makes a class the one that this device shows, and that new practice goes to. */
export function chooseClass(device: Device, id: string): void {
  const { vault } = device;
  if (isHome({ id })) return vault.open(CLASS_IN_USE).remove();
  // A teacher may mark sums on the projector before setting up her first class.
  const first = !vault.open(CLASS_IN_USE).read() && readRegisters(device).length === 1;
  const marks = first && !vault.open(MARKS).read(id) && vault.open(MARKS).read(HOME.id);
  if (marks) {
    vault.open(MARKS).write(marks, id);
    vault.open(MARKS).remove(HOME.id);
  }
  vault.open(CLASS_IN_USE).write(id);
}
