import type { Unpacked } from '@lib/practice';

/** Several times what any browser stores for a site, so that every backup opens. */
export const MOST_HAND_OVER_BYTES = 50_000_000;

export const REFUSALS = {
  empty: 'There is nothing in it.',
  foreign:
    'It is not a file or link of practice results. Make one on the tablet, under “Hand over results”. If your mail has hidden the link inside one of its own, open it instead of pasting it.',
  cutOff: 'It has been cut off before its end. Copy the whole of it again, or use a file.',
  damaged: 'It has been damaged or changed since it was made. Make it again on the tablet.',
  newer: 'It was made by a newer version of this site. Reload this page, and try again.',
  tooLarge: 'It is over 50 MB, which is far more than a browser can hold.',
  unreadable: 'The file could not be opened. Is it still there?',
} as const;
export type Refusal = keyof typeof REFUSALS;

/** Results on their way to another device: a link, a tablet's file or a backup. */
export interface HandOver extends Unpacked {
  /** In a backup, the class that was in use. */
  readonly inUse?: string;
  /** In a backup, the sealed values of other features' stores, by the store's name. */
  readonly stores?: Readonly<Record<string, readonly unknown[]>>;
}
