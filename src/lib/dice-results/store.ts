import * as v from 'valibot';
import type { Format } from '@lib/platform';
import { CLOCK_RANGE, TOTALS } from '@lib/rules';
import { wholeSchema } from '@lib/saves';
import { COUNTS, WAITS, type ClassResult, type Pool } from './pool';

/** A result, and where it is kept: the batch it came in, and its place there. */
export interface Entry extends ClassResult {
  readonly batch: string;
  readonly place: number;
}

/** Results added together. Each batch has its own key, so two tabs never overwrite each other. */
export interface Batch {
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

export const BATCHES: Format<Batch> = {
  name: 'class-results',
  schema: v.union([
    batchOf(v.literal('totals'), wholeSchema(COUNTS), TOTALS.length),
    batchOf(wholeSchema(CLOCK_RANGE), wholeSchema(WAITS), 1),
  ]),
};

/** An entry as it was before and after one step. Nothing before is an addition. */
export interface Change extends Omit<Entry, 'values'> {
  readonly before?: readonly number[];
  readonly after?: readonly number[];
}

export interface Step {
  readonly pool: Pool;
  readonly said: string;
  readonly changes: readonly Change[];
}

const values = v.optional(v.array(wholeSchema(COUNTS)));
const change = v.object({
  batch: v.string(),
  place: v.number(),
  name: v.string(),
  before: values,
  after: values,
});

/** What one tab can undo, oldest first. */
export const STEPS: Format<readonly Step[]> = {
  name: 'class-undo',
  schema: v.array(
    v.object({
      pool: v.union([v.literal('totals'), v.number()]),
      said: v.string(),
      changes: v.array(change),
    }),
  ),
};
