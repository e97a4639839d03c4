import { noteInHistory, recallFromHistory } from './history';
import { createVault, type Vault } from './storage';

/** What a feature needs of the browser in order to remember things. Tests pass in their own. */
export interface Device {
  readonly vault: Vault;
  /** What one tab keeps as it goes from page to page, until it is closed. */
  readonly tabVault: Vault;
  /** Notes that a reload or the back button will find, but a fresh visit will not. */
  note(name: string, value: string): void;
  recall(name: string): string | undefined;
  /** Milliseconds since 1970. */
  now(): number;
}

export const device: Device = {
  vault: createVault({
    storage: () => localStorage,
    now: () => Date.now(),
    watch(changed) {
      const stop = new AbortController();
      const { signal } = stop;
      addEventListener('storage', ({ key }) => changed(key), { signal });
      // A page restored by the back button was asleep while others wrote.
      addEventListener('pageshow', ({ persisted }) => persisted && changed(null), { signal });
      return () => stop.abort();
    },
  }),
  tabVault: createVault({
    storage: () => sessionStorage,
    now: () => Date.now(),
    watch: () => () => undefined,
  }),
  note: noteInHistory,
  recall: recallFromHistory,
  now: () => Date.now(),
};

/** A device that forgets everything with the page. */
export function memoryDevice(): Device {
  const vault = createVault({ storage: () => undefined, now: device.now, watch: () => () => {} });
  return { ...device, vault, tabVault: vault, note() {}, recall: () => undefined };
}
