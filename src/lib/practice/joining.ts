import type { Device } from '@lib/platform';
import { findRegister, readRegisters, writeRegister } from './records';
import { codeOf, foundersOf, keyOf, LETTERS, mergeRegisters, type Register } from './register';

/** A class gains or loses a few pupils. Two sizes further apart are taken for two classes. */
const DRIFT = 5;

export const areOfASize = (one: Register, other: Register): boolean =>
  Math.abs(foundersOf(one) - foundersOf(other)) <= DRIFT;

/** A code with no key may belong to more than one class, and a child cannot be asked which. */
function idHere(device: Device, linked: Register): string {
  if (keyOf(linked)) return linked.id;
  const same = findRegister(device, linked.id);
  if (same && areOfASize(same, linked)) return same.id;
  const size = foundersOf(linked);
  const alike = readRegisters(device).filter(
    (each) => codeOf(each) === linked.id && foundersOf(each) === size,
  );
  if (alike.length === 1) return alike[0]!.id;
  return same ? `${linked.id}AA${LETTERS[size >> 4]}${LETTERS[size % 16]}` : linked.id;
}

export const knowsClass = (device: Device, linked: Register): boolean =>
  !!findRegister(device, idHere(device, linked));

/** Takes up a class from its code, keeping whatever is known of it here. Returns its id. */
export function hostClass(device: Device, linked: Register): string {
  const id = idHere(device, linked);
  writeRegister(device, mergeRegisters(findRegister(device, id) ?? { ...linked, id }, linked));
  return id;
}
