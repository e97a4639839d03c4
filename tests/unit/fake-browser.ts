import { createVault } from '@lib/platform';

/** One browser's storage and clock. Each `tab()` is a `Device`; `deliver()` fires storage events. */
export function fakeBrowser(entries = {}) {
  const text = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
  const stored = new Map(Object.entries(entries).map(([key, value]) => [key, text(value)]));
  const watchers = new Set();
  const pending = [];

  const browser = {
    stored,
    time: Date.UTC(2027, 0, 4, 9),
    full: false,
    /** Characters that storage holds. As in a browser, a write that takes no more room is allowed. */
    quota: Infinity,
    used: () => [...stored].reduce((all, [key, value]) => all + key.length + value.length, 0),
    /** To reload a tab, pass its `notes` again. */
    tab(notes = new Map()) {
      const self = {};
      const storage = {
        get length() {
          return stored.size;
        },
        key: (index) => [...stored.keys()][index],
        getItem: (key) => stored.get(key) ?? null,
        setItem(key, value) {
          const growth = value.length - (stored.get(key)?.length ?? -key.length);
          const over =
            browser.quota < Infinity && growth > 0 && browser.used() + growth > browser.quota;
          if (browser.full || over) throw new Error('QuotaExceededError');
          stored.set(key, value);
          pending.push({ key, from: self });
        },
        removeItem: (key) => stored.delete(key) && pending.push({ key, from: self }),
      };
      const now = () => browser.time;
      const watch = (changed) => {
        const watcher = { changed, self };
        watchers.add(watcher);
        return () => watchers.delete(watcher);
      };
      return {
        notes,
        now,
        vault: createVault({ storage: () => storage, now, watch }),
        tabVault: createVault({ storage: () => undefined, now, watch }),
        note: (name, value) => notes.set(name, value),
        recall: (name) => notes.get(name),
      };
    },
    deliver() {
      while (pending.length > 0) {
        const { key, from } = pending.shift();
        for (const { changed, self } of watchers) if (self !== from) changed(key);
      }
    },
  };
  return browser;
}

/** What a device has reported to be wrong with its storage. */
export function troublesOf({ vault }) {
  let troubles;
  vault.watchTrouble((now) => (troubles = now))();
  return troubles;
}
