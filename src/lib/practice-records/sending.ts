import { seal, type Device, type Format } from '@lib/platform';
import {
  contentOf,
  idInUse,
  inPortions,
  isHome,
  notYetSent,
  readClassSets,
  readTablet,
  tagOf,
  writeClassSets,
  type ClassRecord,
  type Portion,
  type PracticeSet,
  type Register,
} from '@lib/practice';
import { readClass, readEveryClass } from './classes';
import type { HandOver } from './hand-over';

/** Another feature's store, which a backup holds too. */
export interface AlsoKept<T extends { readonly id: string } = { readonly id: string }> {
  readonly format: Format<T>;
  /** What a backup has that is not `held`, under ids that are free. */
  lacking(values: readonly T[], held: readonly T[]): T[];
  /** A sentence for the preview. */
  describe(values: readonly T[]): string;
}

/** Mail and learning platforms take about 2,000 characters, and their filters add some. */
const LONGEST_LINK = 1800;
/** A code of 65 squares across holds this many bits, after the headings of its two runs of text. */
const CODE_BITS = 2920;

/** How many characters of results fit after an address. */
export function roomAfter(address: string, way: 'link' | 'code'): number {
  return way === 'link'
    ? LONGEST_LINK - address.length
    : Math.floor((CODE_BITS - 8 * address.length) / 5.5);
}

export function portionsToSend(
  device: Device,
  register: Register,
  sets: readonly PracticeSet[],
  room: number,
): Portion[] {
  const { tag } = readTablet(device);
  const done = readClassSets(device, register.id).filter((set) => tagOf(set) === tag).length;
  return inPortions(register, sets, { tag, done }, room);
}

/** One that has grown or been moved since it was shown is still to send. */
export function markSent(device: Device, classId: string, sets: readonly PracticeSet[]): boolean {
  const shown = new Set(sets.map(contentOf));
  const marked = readClassSets(device, classId).map((set) =>
    shown.has(contentOf(set)) ? { ...set, sent: true } : set,
  );
  return device.vault.together(() => writeClassSets(device, classId, marked));
}

/** Whoever opens a file has only this device's own sets to pass on. */
function asSent(device: Device, record: ClassRecord): ClassRecord {
  const { tag } = readTablet(device);
  return {
    ...record,
    sets: record.sets.map((set) => ({ ...set, sent: set.sent || tagOf(set) !== tag })),
  };
}

/** One class, whole, with its names. */
export function fileToSend(device: Device, register: Register): HandOver {
  return { classes: [asSent(device, readClass(device, register))] };
}

/** Other classes for which practice has been done here, and not handed over. */
export function othersToSend(device: Device, classId: string): Register[] {
  const { tag } = readTablet(device);
  return readEveryClass(device)
    .filter(
      ({ register, sets }) =>
        register.id !== classId &&
        !isHome(register) &&
        notYetSent(sets).some((set) => tagOf(set) === tag),
    )
    .map(({ register }) => register);
}

/** Every class and the home, with their names and marks, and whatever else is to be kept. */
export function backupOf(device: Device, alsoKept: readonly AlsoKept[]): HandOver {
  const stores = alsoKept.map(({ format }) => {
    const values = device.vault.open(format).readAll();
    return [format.name, values.map((value) => seal(value, format))];
  });
  const inUse = idInUse(device);
  return {
    classes: readEveryClass(device).map((each) => asSent(device, each)),
    inUse,
    stores: Object.fromEntries(stores),
  };
}
