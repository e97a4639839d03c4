import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Fact } from '@lib/addition';
import { device, takeFragment, type Device } from '@lib/platform';
import * as practice from '@lib/practice';
import type { Gathering, LastMerge, PupilOverview, Register } from '@lib/practice';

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
  register: practice.HOME,
  registers: [],
  pupils: [],
  marks: [],
  gatherings: [],

  unsaved: false,
};

function read(): Shown {
  const record = practice.readClass(device, practice.currentRegister(device));
  const register = practice.withStrays(record);
  const hasChild = practice.readClassSets(device, practice.HOME.id).some(practice.isLive);
  const atHome = practice.isHome(register);
  return {
    register,
    registers: [...practice.readRegisters(device), ...(atHome || hasChild ? [practice.HOME] : [])],
    pupils: atHome && !hasChild ? [] : practice.pupilsOf(register, record.sets, device.now()),
    marks: record.marks,
    gatherings: practice.unfinishedGatherings(device, register.id),
    lastMerge: practice.lastMerge(device),
    unsaved: practice.noteUnsaved(device) !== '',
  };
}

/** The class in use, and the way to read it again. */
export function useClass(): [Shown, () => void] {
  const [shown, setShown] = useState(NOTHING_YET);
  const refresh = (): void => setShown(read());
  useLayoutEffect(() => {
    practice.takeUpUnsaved(device, takeFragment(practice.UNSAVED_FRAGMENT));
    device.vault.checkRoom();
    refresh();
  }, []);
  useEffect(() => practice.watchPractice(device, refresh), []);
  return [shown, refresh];
}
