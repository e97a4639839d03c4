import { seal, unseal, type Format } from './format';

const PREFIX = 'round-the-clock:';
const ASIDE = `${PREFIX}aside:`;

export type StorageTrouble = 'unavailable' | 'damaged' | 'newer';

/** Values of one kind, each under a key of its own, so that tabs never overwrite each other's. */
export interface Store<T> {
  read(id?: string): T | undefined;
  readAll(): T[];
  ids(): string[];
  /** Those that the browser would not store, and that will go with this page. */
  unsavedIds(): string[];
  /** What the browser will not store is kept in memory, and reported as trouble. */
  write(value: T, id?: string): void;
  remove(id?: string): void;
  clear(): void;
  /** Calls back when another tab changes this store. Returns the way to stop. */
  watch(changed: () => void): () => void;
}

type Backing = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

export interface StorageHost {
  /** Inside some iframes, merely touching `localStorage` throws. */
  storage(): Backing | undefined;
  now(): number;
  /** Calls back with a key that another tab changed, or with null if any may have. */
  watch(changed: (key: string | null) => void): () => void;
}

/** All that the site keeps on a device. */
export interface Vault {
  open<T>(format: Format<T>): Store<T>;
  /** Stores all that `change` writes and removes, or else none of it. Says which. */
  together(change: () => void): boolean;
  /** Finds out what a change would do, and then forgets it. */
  rehearse<T>(change: () => T): T;
  /** Reports full storage now, without waiting for something to be lost. */
  checkRoom(): void;
  /** Calls back now, and whenever something new goes wrong. Returns the way to stop. */
  watchTrouble(listener: (troubles: StorageTrouble[]) => void): () => void;
  /** Erases nothing else on the origin. Returns how many entries there were. */
  eraseEverything(): number;
}

interface Entry {
  readonly text: string;
  readonly value: unknown;
}

/** What is to be written under each key. Nothing is a removal. */
type Changes = Map<string, Entry | undefined>;

/** What grows goes first, so that a refusal comes while everything can still be put back. */
function writeAll(storage: Backing, changes: Changes): void {
  const put = (key: string, text?: string | null): void =>
    text ? storage.setItem(key, text) : storage.removeItem(key);
  const steps = [...changes].map(([key, entry]) => {
    const was = storage.getItem(key);
    const growth = entry ? entry.text.length - (was?.length ?? 0) : -Number.MAX_VALUE;
    return { key, was, text: entry?.text, growth };
  });
  const done: typeof steps = [];
  try {
    for (const step of steps.sort((one, other) => other.growth - one.growth)) {
      if (step.text !== step.was) put(step.key, step.text);
      done.unshift(step);
    }
  } catch (refusal) {
    for (const { key, was, text } of done) if (text !== was) put(key, was);
    throw refusal;
  }
}

export function createVault(host: StorageHost): Vault {
  // What the browser would not store, kept so that the visit still works.
  const unsaved = new Map<string, unknown>();
  // The text last seen under each key, so that a long game is not checked again at every throw.
  const checked = new Map<string, Entry>();
  // Keys that hold something unreadable, with no room to set it aside.
  const stuck = new Set<string>();
  const reclaimed = new Set<string>();
  const troubles = new Set<StorageTrouble>();
  const listeners = new Set<(troubles: StorageTrouble[]) => void>();
  let pending: Changes | undefined;

  const report = (trouble: StorageTrouble): void => {
    if (troubles.has(trouble)) return;
    troubles.add(trouble);
    for (const listener of listeners) listener([...troubles]);
  };
  const attempt = <T>(action: (storage: Backing) => T): T | undefined => {
    try {
      const storage = host.storage();
      return storage && action(storage);
    } catch {
      return void report('unavailable');
    }
  };
  const textAt = (key: string): string | undefined =>
    attempt((storage) => storage.getItem(key)) ?? undefined;
  const keysUnder = (prefix: string): string[] => {
    const stored = attempt((all) => Array.from({ length: all.length }, (_, at) => all.key(at)!));
    return [...new Set([...(stored ?? []), ...unsaved.keys(), ...(pending?.keys() ?? [])])].filter(
      (key) => key.startsWith(prefix) && (!pending?.has(key) || pending.get(key)),
    );
  };
  const commit = (changes: Changes): boolean => {
    if ([...changes].some(([key, entry]) => entry && stuck.has(key))) return false;
    try {
      const storage = host.storage();
      if (!storage) return false;
      writeAll(storage, changes);
    } catch {
      return false;
    }
    for (const [key, entry] of changes) {
      unsaved.delete(key);
      if (entry) checked.set(key, entry);
      else checked.delete(key);
    }
    return true;
  };
  const change = (key: string, entry?: Entry): void => {
    if (pending) return void pending.set(key, entry);
    if (commit(new Map([[key, entry]]))) return;
    if (entry) unsaved.set(key, entry.value);
    else unsaved.delete(key);
    attempt(() => report('unavailable'));
  };
  const gather = <T>(act: () => T): [T, Changes] => {
    const outer = pending;
    pending = new Map(outer);
    try {
      return [act(), pending];
    } finally {
      pending = outer;
    }
  };
  const move = (entry: Entry, from: string, to: string): boolean =>
    commit(new Map<string, Entry | undefined>().set(to, entry).set(from, undefined));

  const open = <T>(format: Format<T>): Store<T> => {
    const prefix = `${PREFIX}${format.name}:`;
    const entryOf = (value: T): Entry => ({ text: JSON.stringify(seal(value, format)), value });
    const decode = (text: string): ReturnType<typeof unseal<T>> =>
      unseal(() => JSON.parse(text), format);

    const stored = (key: string): T | undefined => {
      const text = textAt(key);
      stuck.delete(key);
      if (text === undefined) return undefined;
      if (checked.get(key)?.text === text) return checked.get(key)!.value as T;
      const decoded = decode(text);
      if (Array.isArray(decoded)) {
        checked.set(key, { text, value: decoded[0] });
        return decoded[0];
      }
      report(decoded);
      const aside = `${ASIDE}${host.now()}:${key.slice(PREFIX.length)}`;
      if (!move({ text, value: undefined }, key, aside)) stuck.add(key);
      return undefined;
    };

    // An older release, in a tab left open or after a rollback, sets newer data aside.
    const reclaim = (): void => {
      if (reclaimed.has(prefix)) return;
      reclaimed.add(prefix);
      for (const key of keysUnder(ASIDE)) {
        const home = PREFIX + key.slice(ASIDE.length).replace(/^-?\d+:/, '');
        const decoded = home.startsWith(prefix) && decode(textAt(key)!);
        if (!Array.isArray(decoded)) continue;
        const since = stored(home);
        const value = since === undefined ? decoded[0] : format.join?.(since, decoded[0]);
        if (value !== undefined) move(entryOf(value), key, home);
      }
    };

    const readKey = (key: string): T | undefined => {
      reclaim();
      if (pending?.has(key)) return pending.get(key)?.value as T | undefined;
      const [kept, held] = [stored(key), unsaved.get(key) as T | undefined];
      return kept && held && format.join ? format.join(held, kept) : (held ?? kept);
    };
    const keys = (): string[] => {
      reclaim();
      return keysUnder(prefix);
    };
    const idsOf = (all: readonly string[]): string[] =>
      all.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));

    return {
      read: (id = 'main') => readKey(prefix + id),
      readAll: () =>
        keys()
          .map(readKey)
          .filter((value) => value !== undefined),
      ids: () => idsOf(keys()),
      unsavedIds: () => idsOf([...unsaved.keys()]),
      write(value, id = 'main') {
        // Reading sets aside whatever must not be written over.
        readKey(prefix + id);
        change(prefix + id, entryOf(value));
      },
      remove: (id = 'main') => change(prefix + id),
      clear: () => keysUnder(prefix).forEach((key) => change(key)),
      watch: (changed) => host.watch((key) => (key ?? prefix).startsWith(prefix) && changed()),
    };
  };

  return {
    open,
    together(act) {
      const [, changes] = gather(act);
      if (!pending) return commit(changes);
      pending = changes;
      return true;
    },
    rehearse: (act) => gather(act)[0],
    checkRoom: () =>
      attempt((storage) => {
        storage.setItem(`${PREFIX}room`, ' '.repeat(1000));
        storage.removeItem(`${PREFIX}room`);
      }),
    watchTrouble(listener) {
      listeners.add(listener);
      listener([...troubles]);
      return () => void listeners.delete(listener);
    },
    eraseEverything() {
      const keys = keysUnder(PREFIX);
      for (const key of keys) change(key);
      return keys.length;
    },
  };
}
