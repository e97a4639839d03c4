import type { Unpacked } from '@lib/practice';

/** Several times what any browser stores for a site, so that every backup opens. */
export const MOST_HAND_OVER_BYTES = 50_000_000;

export type Refusal =
  'empty' | 'foreign' | 'cutOff' | 'damaged' | 'newer' | 'tooLarge' | 'unreadable';

/** Results on their way to another device: a link, a tablet's file or a backup. */
export interface HandOver extends Unpacked {
  /** In a backup, the class that was in use. */
  readonly inUse?: string;
  /** In a backup, the sealed values of other features' stores, by the store's name. */
  readonly stores?: Readonly<Record<string, readonly unknown[]>>;
}
