import * as v from 'valibot';

const PREFIX = 'round-the-clock:';
const ASIDE = `${PREFIX}aside:`;

export type StorageTrouble = 'unavailable' | 'damaged' | 'newer';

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

// What the browser would not store, kept so that the visit still works.
const unsaved = new Map<string, string>();
const troubles = new Set<StorageTrouble>();
const troubleListeners = new Set<(troubles: StorageTrouble[]) => void>();

function report(trouble: StorageTrouble): void {
  if (troubles.has(trouble)) return;
  troubles.add(trouble);
  for (const listener of troubleListeners) listener([...troubles]);
}

/** Calls back now, and whenever something new goes wrong. Returns the way to stop. */
export function watchStorageTrouble(listener: (troubles: StorageTrouble[]) => void): () => void {
  troubleListeners.add(listener);
  listener([...troubles]);
  return () => void troubleListeners.delete(listener);
}

/** Inside some iframes, merely touching `localStorage` throws. */
function attempt<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(localStorage);
  } catch {
    report('unavailable');
    return undefined;
  }
}

function keysUnder(prefix: string): string[] {
  const stored = attempt((storage) => Object.keys(storage)) ?? [];
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(prefix));
}

function removeKey(key: string): void {
  unsaved.delete(key);
  attempt((storage) => storage.removeItem(key));
}

/** Moves unreadable text out of the way. If there is no room to copy it, it stays where it is. */
function setAside(key: string, text: string): boolean {
  return !!attempt((storage) => {
    storage.setItem(`${ASIDE}${Date.now()}:${key.slice(PREFIX.length)}`, text);
    storage.removeItem(key);
    return true;
  });
}

const envelope = v.object({ format: v.number(), data: v.optional(v.unknown()) });

/** A store whose values carry a format version and are checked whenever they are read. */
export function defineStore<T>(
  name: string,
  format: number,
  schema: v.GenericSchema<unknown, T>,
): Store<T> {
  const prefix = `${PREFIX}${name}:`;

  const decode = (text: string): { value: T } | { trouble: StorageTrouble } => {
    try {
      const saved = v.parse(envelope, JSON.parse(text));
      if (saved.format !== format) return { trouble: saved.format > format ? 'newer' : 'damaged' };
      return { value: v.parse(schema, saved.data) };
    } catch {
      return { trouble: 'damaged' };
    }
  };

  /** `safe` is false when the key holds something unreadable that must not be overwritten. */
  const inspect = (key: string): { value?: T; safe: boolean } => {
    const text = attempt((storage) => storage.getItem(key));
    if (typeof text !== 'string') return { safe: true };
    const decoded = decode(text);
    if ('value' in decoded) return { value: decoded.value, safe: true };
    report(decoded.trouble);
    return { safe: setAside(key, text) };
  };

  const readKey = (key: string): T | undefined =>
    unsaved.has(key) ? JSON.parse(unsaved.get(key)!).data : inspect(key).value;

  return {
    read: (id = 'main') => readKey(prefix + id),
    readAll: () => keysUnder(prefix).flatMap((key) => readKey(key) ?? []),
    write(data, id = 'main') {
      const key = prefix + id;
      const text = JSON.stringify({ format, data });
      unsaved.set(key, text);
      if (!inspect(key).safe) return;
      attempt((storage) => {
        storage.setItem(key, text);
        unsaved.delete(key);
      });
    },
    remove: (id = 'main') => removeKey(prefix + id),
    clear: () => keysUnder(prefix).forEach(removeKey),
    watch(changed) {
      const onStorage = ({ key }: StorageEvent): void => {
        if (key === null || key.startsWith(prefix)) changed();
      };
      // A page restored by the back button was asleep while others wrote.
      const onShow = ({ persisted }: PageTransitionEvent): void => {
        if (persisted) changed();
      };
      addEventListener('storage', onStorage);
      addEventListener('pageshow', onShow);
      return () => {
        removeEventListener('storage', onStorage);
        removeEventListener('pageshow', onShow);
      };
    },
  };
}

/** Erases all that this site keeps, and nothing else on its origin. Returns how many entries. */
export function eraseEverything(): number {
  const keys = keysUnder(PREFIX);
  keys.forEach(removeKey);
  return keys.length;
}
