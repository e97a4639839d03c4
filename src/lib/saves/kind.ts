import * as v from 'valibot';
import type { Device, Format } from '@lib/platform';

/** The marks that every save carries, so that the right one is taken up again. */
export interface Marks {
  /** Milliseconds since 1970. It rises with every save, which is how a tab knows it is behind. */
  readonly savedAt: number;
  /** Another was started on purpose, so a fresh visit lists this one but does not open on it. */
  readonly left?: boolean;
  /** The unfinished one that this took the place of. */
  readonly replaced?: string;
}

export interface Identified {
  readonly id: string;
}

export type Saved<T> = T & Identified & Marks;

export const MARK_SCHEMAS = {
  id: v.string(),
  savedAt: v.number(),
  left: v.optional(v.boolean()),
  replaced: v.optional(v.string()),
};

/** What the engine needs to know about games, say, or lessons. */
export interface SaveKind<T> {
  readonly format: Format<Saved<T>>;
  /** So many of the newest are kept, and as many of those with the most work in them. */
  readonly kept: number;
  /** The steps that losing it would waste: none before it starts. A save with none is not listed. */
  workIn(item: T): number;
  /** Which game or sums it holds, then who was playing and how far they got. */
  describe(item: T): readonly string[];
  beforeSave?(item: Saved<T>, device: Device): Saved<T>;
}
