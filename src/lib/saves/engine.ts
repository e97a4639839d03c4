import type { Device } from '@lib/platform';
import { holdOpen, newestFirst, tidy, worthiestFirst } from './keeping';
import type { Identified, Saved, SaveKind } from './kind';

/** `offered` is an unfinished one found on a fresh visit; `elsewhere`, one that another tab moved. */
export type Standing = 'loading' | 'offered' | 'here' | 'elsewhere';

export interface Held<T> {
  readonly current: Saved<T>;
  readonly standing: Standing;
  /** The other unfinished saves: the one just replaced, then the most worked on. */
  readonly others: readonly Saved<T>[];
}

export interface Saves<T> {
  /** Always the latest, even for presses that arrive faster than renders. */
  held(): Held<T>;
  /**
   * Resumes after a reload or the back button. A fresh visit opens on `fresh`, or on the latest
   * unfinished save that it `offers`. Other tabs are followed until the returned function is called.
   */
  open(fresh: T, offers?: (save: T) => boolean): () => void;
  /** Saves a change, unless another tab has moved on. Says whether it did. */
  save(next: T): boolean;
  /** Takes up a new or saved one, and puts the present one by. */
  swap(next: T): void;
  forget(id: string): void;
}

/** Holds one game or lesson, saves every step of it, and keeps tabs in step. */
export function createSaves<T extends Identified>(
  kind: SaveKind<T>,
  device: Device,
  placeholder: T,
  changed: (held: Held<T>) => void,
): Saves<T> {
  const { name } = kind.format;
  const store = device.vault.open(kind.format);
  const unsaved = (item: T): Saved<T> => ({ ...item, savedAt: 0 });
  let held: Held<T> = { current: unsaved(placeholder), standing: 'loading', others: [] };

  const othersThan = ({ id, replaced }: Saved<T>): Saved<T>[] =>
    worthiestFirst(store.readAll(), kind, device.now())
      .filter((other) => other.id !== id)
      .sort((one, other) => Number(other.id === replaced) - Number(one.id === replaced));
  const hold = (
    current: Saved<T>,
    standing: Standing,
    others: Held<T>['others'] = othersThan(current),
  ): void => changed((held = { current, standing, others }));

  const write = (item: Saved<T>): Saved<T> => {
    // Later than the last save, even within one millisecond or after the clock is put back.
    const stamped = { ...item, left: false, savedAt: Math.max(device.now(), item.savedAt + 1) };
    const saved = kind.beforeSave?.(stamped, device) ?? stamped;
    store.write(saved, saved.id);
    device.note(name, saved.id);
    return saved;
  };

  const catchUp = (): boolean => {
    const stored = store.read(held.current.id);
    if (!stored || stored.savedAt <= held.current.savedAt) return false;
    // A tab never plays on by itself in one that it has not taken up, or that was given up.
    const waits = (held.standing === 'offered' || stored.left) && kind.workIn(stored) > 0;
    hold(stored, waits ? 'offered' : 'elsewhere');
    return true;
  };

  const follow = (): void => {
    if (catchUp()) return;
    if (store.read(held.current.id)) holdOpen(held.current.id, name, device);
    hold(held.current, held.standing);
  };

  return {
    held: () => held,
    open(fresh, offers) {
      const noted = device.recall(name);
      const resumed = noted === undefined ? undefined : store.read(noted);
      tidy(kind, device, (resumed ?? fresh).id);
      const latest = othersThan(unsaved(fresh))
        .sort(newestFirst)
        .find((save) => !save.left && offers?.(save));
      if (resumed) hold(resumed, 'here');
      else if (latest) hold(latest, 'offered');
      else hold(unsaved(fresh), 'here');
      return store.watch(follow);
    },
    save(next) {
      if (held.standing === 'loading' || catchUp()) return false;
      const { savedAt, replaced } = held.current;
      hold(write({ ...held.current, ...next, savedAt, replaced }), 'here', held.others);
      return true;
    },
    swap(next) {
      catchUp();
      tidy(kind, device, next.id);
      const old = held.current;
      const putBy = old.id !== next.id && kind.workIn(old) > 0;
      if (putBy) store.write({ ...old, left: true, savedAt: old.savedAt + 1 }, old.id);
      // Pressing twice must not lose the way back to the one before.
      const replaced = putBy ? old.id : old.replaced;
      hold(write({ ...(store.read(next.id) ?? unsaved(next)), replaced }), 'here');
    },
    forget(id) {
      store.remove(id);
      hold(held.current, held.standing);
    },
  };
}
