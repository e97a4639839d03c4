import { randomSeed } from '@lib/engine';
import type { Device } from '@lib/platform';
import { COUNTS, type ClassResult, type Pool } from './pool';
import { BATCHES, STEPS, type Batch, type Change, type Entry, type Step } from './store';

type Values = readonly number[];

const MOST_STEPS = 200;
const NO_ROOM = 'this browser’s storage is full or blocked';

/** A class's results on this device. Every change is saved at once or says that it was not, and can be undone. */
export interface Book {
  /** Those that hold anything, with the latest last. */
  pools(): Pool[];
  /** Oldest first. */
  entries(pool: Pool): Entry[];
  /** What last happened there, in a sentence. */
  said(pool: Pool): string;
  add(pool: Pool, results: readonly ClassResult[], said: string): Entry[];
  /**
   * Changes an entry's values, starting from those that are stored now. If it `continues` the last
   * step, as a second digit does, the two are undone together.
   */
  correct(
    pool: Pool,
    entry: Entry,
    change: (values: Values) => Values,
    said: string,
    continues?: boolean,
  ): void;
  remove(pool: Pool, entries: readonly Entry[], said: string): void;
  canUndo(pool: Pool): boolean;
  undo(pool: Pool): void;
  /** Calls back at every change, here or in another tab. Returns the way to stop. */
  watch(changed: () => void): () => void;
}

/** What undoing a change leaves, if anything. Whatever another tab has done since is kept. */
function reversed(pool: Pool, { before, after }: Change, now?: Values): Values | undefined {
  if (!after) return now ?? before;
  if (!now || pool !== 'totals') return now?.[0] === after[0] ? before : now;
  const counts = now.map((count, at) => count - after[at]! + (before?.[at] ?? 0));
  const possible = counts.map((count) => Math.min(Math.max(count, 0), COUNTS.max));
  return before || possible.some(Boolean) ? possible : undefined;
}

export function openBook(device: Device): Book {
  // The steps to undo belong to one tab, but outlast its pages.
  const tab = device.tabVault;
  const store = device.vault.open(BATCHES);
  const history = tab.open(STEPS);
  const sentences = new Map<Pool, string>();
  const listeners = new Set<() => void>();
  const neverSaved = new Set<string>();

  const batches = (): Batch[] => store.readAll().sort((one, other) => (one.id < other.id ? -1 : 1));
  const steps = (): readonly Step[] => history.read() ?? [];
  const lastStep = (pool: Pool): Step | undefined =>
    steps()
      .filter((step) => step.pool === pool)
      .at(-1);

  /** Touches only these entries, in batches as they are stored at this moment. */
  const rewrite = (
    pool: Pool,
    entries: readonly Change[],
    change: (entry: Change, now?: Values) => Values | undefined,
  ): Change[] =>
    [...new Set(entries.map(({ batch }) => batch))].flatMap((id) => {
      const byPlace = new Map(store.read(id)?.rows.map((row) => [row.place, row]));
      const changes = entries
        .filter(({ batch }) => batch === id)
        .map((entry) => {
          const { place, name } = entry;
          const before = byPlace.get(place)?.values;
          const after = change(entry, before);
          if (after) byPlace.set(place, { place, name, values: after });
          else byPlace.delete(place);
          return { batch: id, place, name, before, after };
        });
      const rows = [...byPlace.values()].sort((one, other) => one.place - other.place);
      if (rows.length > 0) store.write({ id, pool, rows }, id);
      else store.remove(id);
      return changes;
    });
  /** The oldest make way. Older steps must never be left standing in for the latest. */
  const keepSteps = (wanted: readonly Step[]): boolean => {
    for (let most = MOST_STEPS; most >= 1; most = Math.floor(most / 2))
      if (tab.together(() => history.write(wanted.slice(-most)))) return true;
    history.remove();
    history.write(wanted.slice(-MOST_STEPS));
    return false;
  };
  const say = (pool: Pool, sentence: string): void => {
    sentences.set(pool, sentence);
    for (const listener of listeners) listener();
  };
  const isUnsaved = ({ changes }: Step): boolean => {
    const unsaved = new Set(store.unsavedIds());
    return changes.some(({ batch }) => unsaved.has(batch));
  };
  const record = (step: Step, earlier = steps()): void => {
    for (const id of store.unsavedIds()) neverSaved.add(id);
    const lasting = keepSteps([...earlier, step]);
    const warning = isUnsaved(step)
      ? ` That is not saved, because ${NO_ROOM}. Download the results before you leave this page.`
      : lasting
        ? ''
        : ' That can be undone only until you leave this page.';
    say(step.pool, step.said + warning);
  };

  return {
    pools: () =>
      [
        ...new Set(
          batches()
            .map(({ pool }) => pool)
            .reverse(),
        ),
      ].reverse(),
    entries: (pool) =>
      batches()
        .filter((batch) => batch.pool === pool)
        .flatMap(({ id, rows }) => rows.map((row) => ({ ...row, batch: id }))),
    said: (pool) => sentences.get(pool) ?? '',
    add(pool, results, said) {
      const batch = `${device.now()}-${randomSeed().toString(36)}`;
      const entries = results.map((result, place) => ({ ...result, batch, place }));
      record({
        pool,
        said,
        changes: rewrite(pool, entries, ({ place }) => results[place]!.values),
      });
      return entries;
    },
    correct(pool, entry, change, said, continues) {
      const changes = rewrite(pool, [entry], (_, now) => change(now ?? entry.values));
      const last = steps().at(-1);
      const joins = continues && last?.changes[0]?.batch === entry.batch;
      if (joins)
        record({ pool, said, changes: [...last.changes, ...changes] }, steps().slice(0, -1));
      else record({ pool, said, changes });
    },
    remove: (pool, entries, said) =>
      record({ pool, said, changes: rewrite(pool, entries, () => undefined) }),
    canUndo: (pool) => !!lastStep(pool),
    undo(pool) {
      const step = lastStep(pool);
      if (!step) return;
      let changes: Change[] = [];
      const takeBack = (): void => {
        changes = rewrite(pool, [...step.changes].reverse(), (change, now) =>
          reversed(pool, change, now),
        );
      };
      if (!device.vault.together(takeBack)) {
        // What was never saved can be undone without room.
        if (!step.changes.every(({ batch }) => neverSaved.has(batch)))
          return say(pool, `That could not be undone, because ${NO_ROOM}.`);
        takeBack();
      }
      keepSteps(steps().filter((other) => other !== step));
      const changed = changes.some(({ before, after }) => String(before) !== String(after));
      say(
        pool,
        changed ? `Undone: ${step.said}` : `Nothing was left to undo of this: ${step.said}`,
      );
    },
    watch(changed) {
      listeners.add(changed);
      const stop = store.watch(changed);
      return () => {
        listeners.delete(changed);
        stop();
      };
    },
  };
}
