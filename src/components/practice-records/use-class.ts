import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Fact } from '@lib/addition';
import { device, takeFragment, type Device } from '@lib/platform';
import {
  currentRegister,
  HOME,
  isHome,
  isLive,
  noteUnsaved,
  readClassSets,
  readRegisters,
  takeUpUnsaved,
  UNSAVED_FRAGMENT,
  watchPractice,
  type Register,
} from '@lib/practice';
import {
  lastMerge,
  pupilsOf,
  readClass,
  unfinishedGatherings,
  withStrays,
  type Gathering,
  type LastMerge,
  type PupilOverview,
} from '@lib/practice-records';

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

/** Makes a change, and tells the `news`, or else that it could not be stored. Says which. */
export type Change = (act: (device: Device) => boolean, news?: string) => boolean;

const NOTHING_YET: Shown = {
  register: HOME,
  registers: [],
  pupils: [],
  marks: [],
  gatherings: [],

  unsaved: false,
};

function read(): Shown {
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

/** The class in use, and the way to read it again. */
export function useClass(): [Shown, () => void] {
  const [shown, setShown] = useState(NOTHING_YET);
  const refresh = (): void => setShown(read());
  useLayoutEffect(() => {
    takeUpUnsaved(device, takeFragment(UNSAVED_FRAGMENT));
    device.vault.checkRoom();
    refresh();
  }, []);
  useEffect(() => watchPractice(device, refresh), []);
  return [shown, refresh];
}
