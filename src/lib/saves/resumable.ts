/** What a saved game and a saved lesson both carry, so that the right one is taken up again. */
export interface Resumable {
  /** Milliseconds since 1970. It rises with every save, which is how a tab knows it is behind. */
  readonly savedAt: number;
  /** Another was started on purpose, so a fresh visit does not offer this one. */
  readonly left?: boolean;
  /** The unfinished one that this took the place of. */
  readonly replaced?: string;
}

/** Later than the last save, even within one millisecond or after the clock is put back. */
export function nextSavedAt({ savedAt }: Resumable): number {
  return Math.max(Date.now(), savedAt + 1);
}

export function newestFirst(one: Resumable, other: Resumable): number {
  return other.savedAt - one.savedAt;
}
