import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Fact } from '@lib/addition';
import { askToKeepStorage, device, type Device } from '@lib/platform';
import * as practice from '@lib/practice';
import type { PupilOverview, Register } from '@lib/practice';

export interface Shown {
  readonly register: Register;
  /** Every class that could be shown instead, and this one. */
  readonly registers: readonly Register[];
  readonly pupils: readonly PupilOverview[];
  readonly marks: readonly Fact[];
}

/** Changes what is stored, and then shows it. */
export type Change = (act: (device: Device) => void) => void;

const NOTHING_YET: Shown = { register: practice.HOME, registers: [], pupils: [], marks: [] };

function read(): Shown {
  const register = practice.currentRegister(device);
  const atHome =
    practice.isHome(register) ||
    practice.readClassSets(device, practice.HOME.code).some(practice.isLive);
  return {
    register,
    registers: [...practice.readRegisters(device), ...(atHome ? [practice.HOME] : [])],
    pupils: practice.pupilsOf(register, practice.readClassSets(device, register.code)),
    marks: practice.markedFacts(device),
  };
}

export function useClass(): [Shown, Change] {
  const [shown, setShown] = useState(NOTHING_YET);
  const refresh = (): void => setShown(read());
  useLayoutEffect(refresh, []);
  useEffect(() => practice.watchPractice(device, refresh), []);
  useEffect(() => practice.watchMarks(device, refresh), []);

  const worthKeeping = shown.pupils.length > 0;
  useEffect(() => void (worthKeeping && askToKeepStorage()), [worthKeeping]);

  return [
    shown,
    (act) => {
      act(device);
      refresh();
    },
  ];
}
