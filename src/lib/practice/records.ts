import type { Device } from '@lib/platform';
import { numbersFrom } from '@lib/rules';
import { CLASS_IN_USE, codeInUse } from './class-in-use';
import { MARKS } from './marks';
import { HOME, isHome, mergeRegisters, type Register } from './register';
import {
  AT_HOME,
  mergeSets,
  MOST_PUPILS,
  readSet,
  reassigned,
  REMOVED,
  writeSet,
  type PracticeSet,
} from './sets';
import { BOOKMARKS, REGISTERS, SETS } from './stores';

/** A child: a class's code, and a place in its register. */
export interface Learner {
  readonly code: string;
  readonly pupil: number;
}

const PLACES = [...numbersFrom(AT_HOME, MOST_PUPILS), REMOVED];

export const keyOf = ({ code, pupil }: Learner): string => `${code}-${pupil}`;

/** Oldest first. */
export function readSets({ vault }: Device, learner: Learner): PracticeSet[] {
  return (vault.open(SETS).read(keyOf(learner)) ?? []).map((word) => readSet(word)!);
}

function writeSets(device: Device, learner: Learner, sets: readonly PracticeSet[]): void {
  const store = device.vault.open(SETS);
  const words = sets.map(writeSet);
  if (words.length === 0) store.remove(keyOf(learner));
  else if (words.join() !== store.read(keyOf(learner))?.join()) store.write(words, keyOf(learner));
}

/** Keeps a new set, or one that has grown. */
export function keepSet(device: Device, code: string, set: PracticeSet): void {
  const learner = { code, pupil: set.pupil };
  writeSets(device, learner, mergeSets([...readSets(device, learner), set]));
}

/** Removed sets included. */
export function readClassSets(device: Device, code: string): PracticeSet[] {
  return PLACES.flatMap((pupil) => readSets(device, { code, pupil }));
}

/** Merges sets into a class's. This is also how one is moved or removed. */
export function addSets(device: Device, code: string, sets: readonly PracticeSet[]): void {
  const before = readClassSets(device, code);
  const merged = mergeSets([...before, ...sets]);
  const of = (all: readonly PracticeSet[], pupil: number): PracticeSet[] =>
    all.filter((set) => set.pupil === pupil);
  const growth = (pupil: number): number => of(merged, pupil).length - of(before, pupil).length;
  // Those that shrink go first, so that a moved set finds room even when storage is full.
  const changes = PLACES.map((pupil) => ({ pupil, by: growth(pupil) }));
  for (const { pupil } of changes.sort((one, other) => one.by - other.by)) {
    writeSets(device, { code, pupil }, of(merged, pupil));
  }
}

export function moveSets(
  device: Device,
  code: string,
  sets: readonly PracticeSet[],
  pupil: number,
): void {
  addSets(
    device,
    code,
    sets.map((set) => reassigned(set, pupil, device.now())),
  );
}

export function findRegister({ vault }: Device, code: string): Register | undefined {
  return isHome({ code }) ? HOME : vault.open(REGISTERS).read(code);
}

export function currentRegister(device: Device): Register {
  return findRegister(device, codeInUse(device)) ?? HOME;
}

/** The classes on this device. */
export function readRegisters({ vault }: Device): Register[] {
  return vault
    .open(REGISTERS)
    .readAll()
    .sort((one, other) => one.code.localeCompare(other.code));
}

/** Saves a register, and makes it the one in use. */
export function adoptRegister(device: Device, register: Register): void {
  const { vault } = device;
  if (isHome(register)) return vault.open(CLASS_IN_USE).remove();
  // A teacher may mark sums on the projector before setting up her first class.
  const marks = readRegisters(device).length === 0 && vault.open(MARKS).read(HOME.code);
  if (marks) {
    vault.open(MARKS).write(marks, register.code);
    vault.open(MARKS).remove(HOME.code);
  }
  vault.open(REGISTERS).write(register, register.code);
  vault.open(CLASS_IN_USE).write(register.code);
}

const withWhatIsKnown = (device: Device, register: Register): Register =>
  mergeRegisters(findRegister(device, register.code) ?? register, register);

/** Takes up a class from another device, keeping whatever is known of it here. */
export function joinClass(device: Device, register: Register): void {
  adoptRegister(device, withWhatIsKnown(device, register));
}

/** Makes room for a class's results, and leaves the class in use as it is. */
export function hostClass(device: Device, register: Register): void {
  device.vault.open(REGISTERS).write(withWhatIsKnown(device, register), register.code);
}

/** Saves the teacher's changes, so that they outrank the names in any earlier file. */
export function editRegister(
  device: Device,
  before: Register,
  change: Partial<Pick<Register, 'size' | 'title' | 'names'>>,
): void {
  const after = { ...before, ...change };
  const renamed =
    after.title !== before.title || after.names.join('\n') !== before.names.join('\n');
  adoptRegister(device, {
    ...after,
    named: renamed ? Math.max(device.now(), before.named + 1) : before.named,
  });
}

export function erasePupil(device: Device, register: Register, pupil: number): void {
  const learner = { code: register.code, pupil };
  moveSets(device, register.code, readSets(device, learner), REMOVED);
  device.vault.open(BOOKMARKS).remove(keyOf(learner));
  editRegister(device, register, {
    names: register.names.map((name, place) => (place + 1 === pupil ? '' : name)),
  });
}

/** Leaves no trace, so a backup can bring the class back whole. */
export function eraseClass(device: Device, code: string): void {
  for (const pupil of PLACES) {
    device.vault.open(SETS).remove(keyOf({ code, pupil }));
    device.vault.open(BOOKMARKS).remove(keyOf({ code, pupil }));
  }
  device.vault.open(MARKS).remove(code);
  device.vault.open(REGISTERS).remove(code);
  adoptRegister(device, readRegisters(device)[0] ?? HOME);
}
