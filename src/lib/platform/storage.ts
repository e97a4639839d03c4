import * as v from 'valibot';

const PREFIX = 'round-the-clock:';
const ASIDE = `${PREFIX}aside:`;

export type StorageTrouble = 'unavailable' | 'damaged' | 'newer';

/** How one kind of value is stored. Its version is 1, and one more for each migration. */
export interface Format<T> {
  readonly name: string;
  /** Of the latest version. Every read is checked against it. */
  readonly schema: v.GenericSchema<unknown, T>;
  /** The first turns version 1 into 2, and so on. One that throws marks the data as damaged. */
  readonly migrations?: readonly ((older: never) => unknown)[];
}

/** Values of one kind, each under a key of its own, so that tabs never overwrite each other's. */
export interface Store<T> {
  read(id?: string): T | undefined;
  readAll(): T[];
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
  /** Calls back now, and whenever something new goes wrong. Returns the way to stop. */
  watchTrouble(listener: (troubles: StorageTrouble[]) => void): () => void;
  /** Erases nothing else on the origin. Returns how many entries there were. */
  eraseEverything(): number;
}

const envelope = v.object({
  format: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.optional(v.unknown()),
});

function decode<T>(text: string, { schema, migrations = [] }: Format<T>): [T] | StorageTrouble {
  try {
    const { format, data } = v.parse(envelope, JSON.parse(text));
    if (format > migrations.length + 1) return 'newer';
    const latest = migrations.slice(format - 1).reduce((old, next) => next(old as never), data);
    return [v.parse(schema, latest)];
  } catch {
    return 'damaged';
  }
}

export function createVault(host: StorageHost): Vault {
  // What the browser would not store, kept so that the visit still works.
  const unsaved = new Map<string, unknown>();
  // The text last seen under each key, so that a long game is not checked again at every throw.
  const checked = new Map<string, { text: string; value: unknown }>();
  const reclaimed = new Set<string>();
  const troubles = new Set<StorageTrouble>();
  const listeners = new Set<(troubles: StorageTrouble[]) => void>();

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
    return [...new Set([...(stored ?? []), ...unsaved.keys()])].filter((key) =>
      key.startsWith(prefix),
    );
  };
  const removeKey = (key: string): void => {
    unsaved.delete(key);
    checked.delete(key);
    attempt((storage) => storage.removeItem(key));
  };
  /** If there is no room for the copy, the text stays where it is. */
  const move = (text: string, from: string, to: string): boolean =>
    !!attempt((storage) => {
      storage.setItem(to, text);
      storage.removeItem(from);
      return true;
    });

  const open = <T>(format: Format<T>): Store<T> => {
    const prefix = `${PREFIX}${format.name}:`;

    // An older release, in a tab left open or after a rollback, sets newer data aside.
    const reclaim = (): void => {
      for (const key of reclaimed.has(prefix) ? [] : keysUnder(ASIDE)) {
        const home = PREFIX + key.slice(ASIDE.length).replace(/^\d+:/, '');
        const text = home.startsWith(prefix) && !textAt(home) && textAt(key);
        if (text && Array.isArray(decode(text, format))) move(text, key, home);
      }
      reclaimed.add(prefix);
    };

    /** `safe` is false when the key holds something unreadable that must not be overwritten. */
    const inspect = (key: string): { value?: T; safe: boolean } => {
      reclaim();
      const text = textAt(key);
      if (text === undefined) return { safe: true };
      if (checked.get(key)?.text !== text) {
        const decoded = decode(text, format);
        if (!Array.isArray(decoded)) {
          report(decoded);
          return { safe: move(text, key, `${ASIDE}${host.now()}:${key.slice(PREFIX.length)}`) };
        }
        checked.set(key, { text, value: decoded[0] });
      }
      return { value: checked.get(key)!.value as T, safe: true };
    };
    const readKey = (key: string): T | undefined => (unsaved.get(key) as T) ?? inspect(key).value;

    return {
      read: (id = 'main') => readKey(prefix + id),
      readAll() {
        reclaim();
        return keysUnder(prefix).flatMap((key) => readKey(key) ?? []);
      },
      write(data, id = 'main') {
        const key = prefix + id;
        const text = JSON.stringify({ format: (format.migrations?.length ?? 0) + 1, data });
        unsaved.set(key, data);
        if (!inspect(key).safe) return;
        attempt((storage) => {
          storage.setItem(key, text);
          checked.set(key, { text, value: data });
          unsaved.delete(key);
        });
      },
      remove: (id = 'main') => removeKey(prefix + id),
      clear: () => keysUnder(prefix).forEach(removeKey),
      watch: (changed) => host.watch((key) => (key ?? prefix).startsWith(prefix) && changed()),
    };
  };

  return {
    open,
    watchTrouble(listener) {
      listeners.add(listener);
      listener([...troubles]);
      return () => void listeners.delete(listener);
    },
    eraseEverything() {
      const keys = keysUnder(PREFIX);
      keys.forEach(removeKey);
      return keys.length;
    },
  };
}
