import { noteInHistory, recallFromHistory } from './history';
import { createVault, type Vault } from './storage';

/** What a feature needs of the browser in order to remember things. Tests pass in their own. */
export interface Device {
  readonly vault: Vault;
  /** Notes that a reload or the back button will find, but a fresh visit will not. */
  note(name: string, value: string): void;
  recall(name: string): string | undefined;
  /** Milliseconds since 1970. */
  now(): number;
  /** Calls back as the page is left, and if it is come back to. Returns the way to stop. */
  watchPresence(changed: (present: boolean) => void): () => void;
}

function watchPresence(changed: (present: boolean) => void): () => void {
  const { signal, abort } = stopper();
  addEventListener('pagehide', () => changed(false), { signal });
  addEventListener('pageshow', ({ persisted }) => persisted && changed(true), { signal });
  return abort;
}

function stopper(): { signal: AbortSignal; abort(): void } {
  const controller = new AbortController();
  return { signal: controller.signal, abort: () => controller.abort() };
}

export const device: Device = {
  vault: createVault({
    storage: () => localStorage,
    now: () => Date.now(),
    watch(changed) {
      const { signal, abort } = stopper();
      addEventListener('storage', ({ key }) => changed(key), { signal });
      // A page restored by the back button was asleep while others wrote.
      addEventListener('pageshow', ({ persisted }) => persisted && changed(null), { signal });
      return abort;
    },
  }),
  note: noteInHistory,
  recall: recallFromHistory,
  now: () => Date.now(),
  watchPresence,
};
