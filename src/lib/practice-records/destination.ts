// Which class here a hand-over belongs to, and who is who in it.
import type { Device } from '@lib/platform';
import {
  areOfASize,
  codeOf,
  currentRegister,
  finderOf,
  findPupil,
  foundersOf,
  isHome,
  isLive,
  keyOf,
  newPupilId,
  numberOf,
  onRoll,
  pupilCalled,
  readClassSets,
  readRegisters,
  tagOf,
  type ClassRecord,
  type Register,
} from '@lib/practice';
import { isSameName } from './names';

/** In place of a class's id: the results stay by themselves. */
export const APART = '';

export interface Destinations {
  /** The classes that the teacher may put them with, if it is not certain where they belong. */
  readonly offered: readonly Register[];
  /** Absent when she must say. */
  readonly usual?: string;
}

/** With no key to go by, whether two classes with one code are plainly one class. */
function seemsSame(device: Device, here: Register, { register, sets }: ClassRecord): boolean {
  const held = readClassSets(device, here.id);
  const pairs = register.pupils
    .map(({ id, name }) => [name, findPupil(here, id)?.name ?? ''] as const)
    .filter((pair) => pair.every(Boolean));
  const agreeing = pairs.filter((pair) => isSameName(...pair)).length;
  const find = finderOf(held);
  if (sets.some((set) => isLive(set) && find(set))) return true;
  if (pairs.length > 0) return 2 * agreeing >= pairs.length;
  const tags = new Set(held.map(tagOf));
  if (sets.some((set) => tags.has(tagOf(set))) && areOfASize(here, register)) return true;
  const titlesDiffer = here.title && register.title && !isSameName(here.title, register.title);
  return foundersOf(here) === foundersOf(register) && !titlesDiffer;
}

/** `alone` is false for one class of several in a backup. */
export function destinationsOf(device: Device, record: ClassRecord, alone: boolean): Destinations {
  const { register } = record;
  const classes = readRegisters(device);
  if (isHome(register)) {
    const inUse = [currentRegister(device), ...classes].find((each) => !isHome(each));
    return alone ? { offered: classes, usual: inUse?.id ?? APART } : { offered: [], usual: APART };
  }
  const certain = classes.find((each) =>
    keyOf(register) && each.id === register.id ? true : register.id in each.aliases,
  );
  if (certain) return { offered: [], usual: certain.id };
  const namesakes = classes.filter(
    (each) => codeOf(each) === codeOf(register) && !(keyOf(each) && keyOf(register)),
  );
  if (namesakes.length === 0) return { offered: alone ? classes : [], usual: APART };
  const likely = namesakes.filter((each) => seemsSame(device, each, record));
  // A class that has a key was never one without it, though a tablet may have been told only its code.
  if (likely.length === 1 && !keyOf(register)) return { offered: [], usual: likely[0]!.id };
  return { offered: classes };
}

/**
 * Who each pupil of another class is in this one: as remembered, or by name, or else by number
 * where no name says otherwise. Anyone left over joins, if they have a name or results.
 */
export function matchPupils(
  here: Register,
  { register, sets }: ClassRecord,
): Record<string, string> {
  const matches: Record<string, string> = { ...here.aliases[register.id] };
  const match = (id: string, ours?: string): void => {
    if (ours && !(id in matches) && !Object.values(matches).includes(ours)) matches[id] = ours;
  };
  for (const { id, name } of register.pupils) {
    const namesakes = here.pupils.filter((each) => name && isSameName(each.name, name));
    match(
      id,
      (namesakes.length === 1 ? namesakes[0] : namesakes.find((each) => each.id === id))?.id,
    );
  }
  for (const { id, name } of register.pupils) {
    const ours = findPupil(here, id) ?? pupilCalled(here, String(numberOf(id)));
    const isOurs =
      ours &&
      (ours.id === id ||
        !Object.values(here.aliases).some((each) => Object.values(each).includes(ours.id)));
    if (isOurs && (!name || !ours.name)) match(id, ours.id);
  }
  let number = Math.max(...here.pupils.map(({ id }) => numberOf(id)));
  const named = onRoll(register).flatMap(({ id, name }) => (name ? id : []));
  for (const id of new Set([...named, ...sets.filter(isLive).map(({ pupil }) => pupil)]))
    if (!(id in matches)) match(id, newPupilId(++number));
  return matches;
}
