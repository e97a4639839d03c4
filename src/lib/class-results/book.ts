import { randomSeed } from '@lib/game';
import type { Device } from '@lib/platform';
import type { ClassResult, Pool } from './pool';
import { BATCHES, type Batch, type Entry } from './store';

type Values = readonly number[];

/** A class's results on this device. Every change is saved at once, and can be undone. */
export interface Book {
  /** Oldest first. */
  entries(): Entry[];
  /** What last happened, in a sentence. */
  said(): string;
  add(results: readonly ClassResult[], said: string): Entry[];
  /** Changes an entry's values, starting from those that are stored now. */
  correct(entry: Entry, change: (values: Values) => Values, said: string): void;
  remove(entries: readonly Entry[], said: string): void;
  canUndo(): boolean;
  undo(): void;
  /** Calls back at every change, here or in another tab. Returns the way to stop. */
  watch(changed: () => void): () => void;
}

function readBatches({ vault }: Device): Batch[] {
  return vault
    .open(BATCHES)
    .readAll()
    .sort((one, other) => (one.id < other.id ? -1 : 1));
}

export function latestPool(device: Device): Pool | undefined {
  return readBatches(device).at(-1)?.pool;
}

export function openBook(device: Device, pool: Pool): Book {
  const store = device.vault.open(BATCHES);
  const steps: { said: string; reverse(): void }[] = [];
  let said = '';
  let listener: (() => void) | undefined;

  /** Touches only these entries, in batches as they are stored at this moment. */
  const rewrite = (entries: readonly Entry[], keep: boolean): void => {
    for (const id of new Set(entries.map(({ batch }) => batch))) {
      const byPlace = new Map(store.read(id)?.rows.map((row) => [row.place, row]));
      for (const { place, name, values } of entries.filter(({ batch }) => batch === id)) {
        if (keep) byPlace.set(place, { place, name, values });
        else byPlace.delete(place);
      }
      const rows = [...byPlace.values()].sort((one, other) => one.place - other.place);
      if (rows.length > 0) store.write({ id, pool, rows }, id);
      else store.remove(id);
    }
  };
  const stored = (entry: Entry): Values =>
    (store.read(entry.batch)?.rows.find(({ place }) => place === entry.place) ?? entry).values;
  const say = (sentence: string): void => {
    said = sentence;
    listener?.();
  };
  const record = (said: string, reverse: () => void): void => {
    steps.push({ said, reverse });
    say(said);
  };

  return {
    entries: () =>
      readBatches(device)
        .filter((batch) => batch.pool === pool)
        .flatMap(({ id, rows }) => rows.map((row) => ({ ...row, batch: id }))),
    said: () => said,
    add(results, said) {
      const batch = `${device.now()}-${randomSeed().toString(36)}`;
      const entries = results.map((result, place) => ({ ...result, batch, place }));
      rewrite(entries, true);
      record(said, () => rewrite(entries, false));
      return entries;
    },
    correct(entry, change, said) {
      const before = stored(entry);
      const after = change(before);
      rewrite([{ ...entry, values: after }], true);
      // Only the values that this step changed go back, in case another tab has changed the rest.
      const revert = (value: number, i: number): number =>
        after[i] === before[i] ? value : before[i]!;
      record(said, () => rewrite([{ ...entry, values: stored(entry).map(revert) }], true));
    },
    remove(entries, said) {
      rewrite(entries, false);
      record(said, () => rewrite(entries, true));
    },
    canUndo: () => steps.length > 0,
    undo() {
      const step = steps.pop();
      step?.reverse();
      if (step) say(`Undone: ${step.said}`);
    },
    watch(changed) {
      listener = changed;
      return store.watch(changed);
    },
  };
}
