import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Fact } from '@lib/addition';
import { device, takeFragment, type Device } from '@lib/platform';
import { takeUpUnsaved, UNSAVED_FRAGMENT, watchPractice } from '@lib/practice';
import { NOTHING_YET, readShown, type Shown } from '@lib/practice-records';

/** A dialog by its name, or the sums for which to make a practice link. */
export type Task =
  | 'add'
  | 'handOver'
  | 'tablets'
  | 'join'
  | 'newClass'
  | 'editClass'
  | 'erase'
  | { facts: readonly Fact[]; pupil?: string };

/** Makes a change, and tells the `news`, or else that it could not be stored. Says which. */
export type Change = (act: (device: Device) => boolean, news?: string) => boolean;

/** The class in use, and the way to read it again. */
export function useClass(): [Shown, () => void] {
  const [shown, setShown] = useState(NOTHING_YET);
  const refresh = (): void => setShown(readShown(device));
  useLayoutEffect(() => {
    takeUpUnsaved(device, takeFragment(UNSAVED_FRAGMENT));
    device.vault.checkRoom();
    refresh();
  }, []);
  useEffect(() => watchPractice(device, refresh), []);
  return [shown, refresh];
}
