import type { Fact } from '@lib/addition';
import type { Device } from '@lib/platform';
import {
  currentRegister,
  HOME,
  isHome,
  isLive,
  noteUnsaved,
  readClassSets,
  readRegisters,
  type Register,
} from '@lib/practice';
import { readClass, withStrays } from './classes';
import { lastMerge, type LastMerge } from './last-merge';
import { pupilsOf, type PupilOverview } from './overview';
import { unfinishedGatherings, type Gathering } from './parts';

/** All that the page of maps shows. */
export interface Shown {
  readonly register: Register;
  /** Every class that could be shown instead, and this one. */
  readonly registers: readonly Register[];
  /** Leavers included. At home there is nobody until there has been some practice. */
  readonly pupils: readonly PupilOverview[];
  readonly marks: readonly Fact[];
  readonly gatherings: readonly Gathering[];
  readonly lastMerge?: LastMerge;
  /** Some answers are held only by this page. */
  readonly unsaved: boolean;
}

export const NOTHING_YET: Shown = {
  register: HOME,
  registers: [],
  pupils: [],
  marks: [],
  gatherings: [],
  unsaved: false,
};

export function readShown(device: Device): Shown {
  const record = readClass(device, currentRegister(device));
  const register = withStrays(record);
  const hasChild = readClassSets(device, HOME.id).some(isLive);
  const atHome = isHome(register);
  return {
    register,
    registers: [...readRegisters(device), ...(atHome || hasChild ? [HOME] : [])],
    pupils: atHome && !hasChild ? [] : pupilsOf(register, record.sets, device.now()),
    marks: record.marks,
    gatherings: unfinishedGatherings(device, register.id),
    lastMerge: lastMerge(device),
    unsaved: noteUnsaved(device) !== '',
  };
}
