import { useState } from 'preact/hooks';
import { device, type Device } from '@lib/platform';
import { createSaves, type Held, type Identified, type SaveKind, type Saves } from '@lib/saves';

/** Connects the save engine to an island, which shows `placeholder` until it calls `open`. */
export function useSaves<T extends Identified>(
  kind: SaveKind<T>,
  placeholder: () => T,
  on: Device = device,
): [Held<T>, Saves<T>] {
  const [held, setHeld] = useState<Held<T>>();
  const [saves] = useState(() => createSaves(kind, on, placeholder(), setHeld));
  return [held ?? saves.held(), saves];
}
