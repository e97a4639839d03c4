// What a teacher does to a class by hand. Each is stored whole or not at all, and says which.
import type { Device } from '@lib/platform';
import {
  addSets,
  BOOKMARKS,
  chooseClass,
  findPupil,
  findRegister,
  hasLeft,
  hostClass,
  readClassSets,
  reassigned,
  REMOVED,
  storeIdOf,
  unnamed,
  withPupils,
  writeRegister,
  type PracticeSet,
  type Register,
} from '@lib/practice';
import { dropClass } from './classes';
import { forgetLastMerge } from './last-merge';

/** What a merge brought may have been built on, so it can no longer be taken back. */
function edit(device: Device, change: () => void): boolean {
  return device.vault.together(() => {
    change();
    forgetLastMerge(device);
  });
}

export function createClass(device: Device, register: Register): boolean {
  return device.vault.together(() => {
    writeRegister(device, register);
    chooseClass(device, register.id);
  });
}

export function joinClass(device: Device, register: Register): boolean {
  return device.vault.together(() => chooseClass(device, hostClass(device, register)));
}

export function switchClass(device: Device, id: string): boolean {
  return device.vault.together(() => chooseClass(device, id));
}

export function saveRegister(device: Device, register: Register): boolean {
  return edit(device, () => writeRegister(device, register));
}

export function noteTabletsSetUp(device: Device, id: string): boolean {
  const register = findRegister(device, id)!;
  return device.vault.together(() => writeRegister(device, { ...register, tabletsBehind: false }));
}

/** Gives sets to another pupil, or to `REMOVED`. */
export function moveSets(
  device: Device,
  classId: string,
  sets: readonly PracticeSet[],
  pupil: string,
): boolean {
  const moved = sets.map((set) => reassigned(set, pupil));
  return edit(device, () => addSets(device, classId, moved));
}

/** They leave the register too, so that nobody else is given their number. */
export function erasePupil(device: Device, classId: string, id: string): boolean {
  const register = findRegister(device, classId)!;
  const pupil = findPupil(register, id) ?? { ...unnamed(id), moves: 1 };
  const tabletsBehind = register.tabletsBehind || !hasLeft(pupil);
  const gone = { id, name: '', erased: true, moves: pupil.moves + Number(!hasLeft(pupil)) };
  const sets = readClassSets(device, classId).filter((set) => set.pupil === id);
  return edit(device, () => {
    moveSets(device, classId, sets, REMOVED);
    device.vault.open(BOOKMARKS).remove(storeIdOf({ classId, pupil: id }));
    writeRegister(device, withPupils({ ...register, tabletsBehind }, [gone]));
  });
}

export function eraseClass(device: Device, id: string): boolean {
  return edit(device, () => dropClass(device, id));
}
