import type { Device } from '@lib/platform';
import type { HandOver } from './hand-over';
import {
  addSets,
  currentRegister,
  findRegister,
  joinClass,
  readClassSets,
  readRegisters,
} from './records';
import { HOME, isHome, mergeRegisters, type Register } from './register';
import { AT_HOME, isLive, mergeSets, writeSet, type PracticeSet } from './sets';

/** Where results are to go. Sets done at home have no number, so a class needs `pupil` for them. */
export interface Destination {
  readonly code: string;
  readonly pupil?: number;
}

/** What adding a hand-over would do. */
export interface Arrival {
  /** The class as it would be afterwards. */
  readonly register: Register;
  /** Sets that are new here, or that have grown. */
  readonly fresh: readonly PracticeSet[];
  /** Sets here that were moved or removed on the other device. */
  readonly corrected: number;
  /** Sets that were removed here, and stay so. */
  readonly removedHere: number;
  readonly alreadyHere: number;
  readonly changesAnything: boolean;
}

/** Other classes here that the results could be put with, because theirs is unknown or none. */
export function otherHomesFor(device: Device, { register }: HandOver): Register[] {
  return isHome(register) || !findRegister(device, register.code) ? readRegisters(device) : [];
}

/** Results stay with their own class. Those from a home go to this device's class, if it has one. */
export function usualDestination(device: Device, { register }: HandOver): Destination {
  const classes = [register, currentRegister(device), ...readRegisters(device)];
  return { code: (classes.find((each) => !isHome(each)) ?? HOME).code };
}

export const needsPupil = ({ sets }: HandOver, { code }: Destination): boolean =>
  !isHome({ code }) && sets.some(({ pupil }) => pupil === AT_HOME);

function addressed(device: Device, { register, sets }: HandOver, to: Destination): HandOver {
  return {
    register: to.code === register.code ? register : (findRegister(device, to.code) ?? HOME),
    sets: sets.map((set) =>
      set.pupil === AT_HOME && to.pupil ? { ...set, pupil: to.pupil } : set,
    ),
  };
}

export function previewArrival(device: Device, handOver: HandOver, to: Destination): Arrival {
  const { register, sets } = addressed(device, handOver, to);
  const known = findRegister(device, to.code);
  const here = new Map(readClassSets(device, to.code).map((set) => [set.id, set]));
  const pairs = mergeSets(sets).map((set) => {
    const before = here.get(set.id);
    return { set, before, after: before ? mergeSets([before, set])[0]! : set };
  });
  const changed = pairs.filter(
    ({ before, after }) => !before || writeSet(before) !== writeSet(after),
  );
  const live = pairs.filter(({ set }) => isLive(set));
  const fresh = changed.filter(
    ({ before, after }) => isLive(after) && before?.answers !== after.answers,
  );
  const merged = mergeRegisters(known ?? register, register);
  return {
    register: merged,
    fresh: fresh.map(({ after }) => after),
    corrected: changed.filter(({ before, after }) => before && before.pupil !== after.pupil).length,
    removedHere: live.filter(({ after }) => !isLive(after)).length,
    alreadyHere: live.filter(
      ({ before, after }) => before && isLive(after) && before.answers === after.answers,
    ).length,
    changesAnything:
      changed.length > 0 || merged.size !== known?.size || merged.named !== known.named,
  };
}

export function acceptArrival(device: Device, handOver: HandOver, to: Destination): void {
  const { register, sets } = addressed(device, handOver, to);
  if (!isHome(register)) joinClass(device, register);
  addSets(device, register.code, sets);
}
