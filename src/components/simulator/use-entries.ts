import { useEffect, useState } from 'preact/hooks';
import {
  readEntries,
  removeEntries,
  rereadEntry,
  saveEntries,
  watchEntries,
  type Entry,
} from '@lib/class-results';
import type { Pool } from '@lib/results';

interface Step {
  readonly said: string;
  reverse(): void;
}

export interface Entries {
  readonly all: readonly Entry[];
  /** What last happened, in a sentence. */
  readonly said: string;
  add(entries: readonly Entry[], said: string): void;
  /** Changes an entry's values, starting from those that are stored now. */
  correct(entry: Entry, change: (values: readonly number[]) => number[], said: string): void;
  remove(entries: readonly Entry[], said: string): void;
  readonly undo?: () => void;
}

/** One pool's entries. Every change is saved at once, and can be undone. */
export function useEntries(pool: Pool): Entries {
  const [all, setAll] = useState<readonly Entry[]>([]);
  const [steps, setSteps] = useState<readonly Step[]>([]);
  const [said, setSaid] = useState('');
  const refresh = (): void => setAll(readEntries(pool));

  useEffect(() => {
    refresh();
    return watchEntries(refresh);
  }, []);

  const record = (step: Step): void => {
    setSteps((earlier) => [...earlier, step]);
    setSaid(step.said);
    refresh();
  };
  const last = steps.at(-1);

  return {
    all,
    said,
    add(entries, said) {
      saveEntries(pool, entries);
      record({ said, reverse: () => removeEntries(pool, entries) });
    },
    correct(entry, change, said) {
      const before = rereadEntry(entry) ?? entry;
      const after = change(before.values);
      saveEntries(pool, [{ ...before, values: after }]);
      // Only the values that this step changed go back, in case another tab has changed the rest.
      const reverse = (): void => {
        const now = rereadEntry(entry) ?? before;
        const values = now.values.map((value, i) =>
          after[i] === before.values[i] ? value : before.values[i]!,
        );
        saveEntries(pool, [{ ...now, values }]);
      };
      record({ said, reverse });
    },
    remove(entries, said) {
      removeEntries(pool, entries);
      record({ said, reverse: () => saveEntries(pool, entries) });
    },
    undo:
      last &&
      (() => {
        last.reverse();
        setSteps(steps.slice(0, -1));
        setSaid(`Undone: ${last.said}`);
        refresh();
      }),
  };
}
