import type { Device } from '@lib/platform';
import {
  BOOKMARKS,
  chooseClass,
  findPupil,
  HOME,
  idInUse,
  isHome,
  isLive,
  MARKS,
  ofClass,
  readClassSets,
  readRegisters,
  REGISTERS,
  SETS,
  unnamed,
  withPupils,
  type ClassRecord,
  type Register,
} from '@lib/practice';
import { GATHERINGS } from './parts';

export function readClass(device: Device, register: Register): ClassRecord {
  const marks = device.vault.open(MARKS).read(register.id) ?? [];
  return { register, sets: readClassSets(device, register.id), marks };
}

/** Every class, and the home if anything is kept for it. */
export function readEveryClass(device: Device): ClassRecord[] {
  return [...readRegisters(device), HOME]
    .map((register) => readClass(device, register))
    .filter(({ register, sets, marks }) => !isHome(register) || sets.length + marks.length > 0);
}

/** Format 1 let a class shrink. Whoever it cut off, and has results, is shown as a leaver. */
export function withStrays({ register, sets }: ClassRecord): Register {
  const strays = [...new Set(sets.filter(isLive).map(({ pupil }) => pupil))]
    .filter((id) => !findPupil(register, id))
    .map((id) => ({ ...unnamed(id), moves: 1 }));
  return withPupils(register, strays);
}

/** Leaves no trace, so a backup can bring the class back whole. */
export function dropClass(device: Device, id: string): void {
  const { vault } = device;
  for (const store of [vault.open(SETS), vault.open(BOOKMARKS), vault.open(GATHERINGS)])
    for (const each of ofClass(store.ids(), id)) store.remove(each);
  vault.open(MARKS).remove(id);
  vault.open(REGISTERS).remove(id);
  if (idInUse(device) === id) chooseClass(device, (readRegisters(device)[0] ?? HOME).id);
}
