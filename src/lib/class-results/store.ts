import * as v from 'valibot';
import { randomSeed } from '@lib/game';
import { device } from '@lib/platform';
import { COUNTS, WAITS, type Pool, type Result } from '@lib/results';
import { LIMITS, TOTALS } from '@lib/rules';
import { wholeSchema } from '@lib/saves';

/** A result, and where it is kept: the batch it came in, and its place there. */
export interface Entry extends Result {
  readonly batch: string;
  readonly place: number;
}

/** Results added together. Each batch has its own key, so two tabs never overwrite each other. */
interface Batch {
  readonly id: string;
  readonly pool: Pool;
  readonly rows: readonly Omit<Entry, 'batch'>[];
}

const batchOf = (
  pool: v.GenericSchema<unknown, Pool>,
  value: v.GenericSchema<unknown, number>,
  length: number,
): v.GenericSchema<unknown, Batch> =>
  v.object({
    id: v.string(),
    pool,
    rows: v.array(
      v.object({
        place: v.number(),
        name: v.string(),
        values: v.pipe(v.array(value), v.length(length)),
      }),
    ),
  });

const store = device.vault.open({
  name: 'class-results',
  schema: v.union([
    batchOf(v.literal('totals'), wholeSchema(COUNTS), TOTALS.length),
    batchOf(wholeSchema(LIMITS.need), wholeSchema(WAITS), 1),
  ]),
});

export const watchEntries: (changed: () => void) => () => void = store.watch;

function readBatches(): Batch[] {
  return store.readAll().sort((one, other) => (one.id < other.id ? -1 : 1));
}

/** Oldest first. */
export function readEntries(pool: Pool): Entry[] {
  return readBatches()
    .filter((batch) => batch.pool === pool)
    .flatMap(({ id, rows }) => rows.map((row) => ({ ...row, batch: id })));
}

export function latestPool(): Pool | undefined {
  return readBatches().at(-1)?.pool;
}

/** An entry as it is stored now, which another tab may have changed. */
export function rereadEntry({ batch, place }: Entry): Entry | undefined {
  const row = store.read(batch)?.rows.find((each) => each.place === place);
  return row && { ...row, batch };
}

/** Gives results a batch of their own. Ids sort by time. */
export function toEntries(results: readonly Result[]): Entry[] {
  const batch = `${Date.now()}-${randomSeed().toString(36)}`;
  return results.map((result, place) => ({ ...result, batch, place }));
}

/** Touches only these entries, in batches as they are stored at this moment. */
function rewrite(pool: Pool, entries: readonly Entry[], keep: boolean): void {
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
}

export function saveEntries(pool: Pool, entries: readonly Entry[]): void {
  rewrite(pool, entries, true);
}

export function removeEntries(pool: Pool, entries: readonly Entry[]): void {
  rewrite(pool, entries, false);
}
