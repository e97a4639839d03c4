import { joinSentences } from '@lib/language';
import { countLongerThan, type Lengths } from './summary';
import { words } from './words';

/** With fewer hits than this to expect, one lucky throw moves the share too far. */
const FEWEST_HITS = 10;

/** The very next throw of the waits that had already missed some number of times. */
export interface NextThrow {
  readonly waiting: number;
  readonly hits: number;
}

export function nextThrowAfter(lengths: Lengths, misses: number): NextThrow {
  return { waiting: countLongerThan(lengths, misses), hits: lengths[misses + 1] ?? 0 };
}

export function describeNextThrow({ waiting, hits }: NextThrow, misses: number): string {
  return waiting === 0 ? words.due.noneWaiting(misses) : words.due.nextThrow(waiting, misses, hits);
}

/**
 * Whether those throws did any better than fresh ones, which hit with this chance.
 * Unless `revealing`, it says only whether there are enough of them, and leaves the rest to a class.
 */
export function judgeNextThrow(
  { waiting, hits }: NextThrow,
  chance: number,
  revealing: boolean = true,
  canAdd: boolean = true,
): string {
  const { due } = words;
  const expected = waiting * chance;
  if (expected < FEWEST_HITS)
    return joinSentences([due.tooFew, canAdd ? due.addRunsOrFewerMisses : due.fewerMisses]);
  if (!revealing) return due.ask;
  return Math.abs(hits - expected) <= 3 * Math.sqrt(expected * (1 - chance))
    ? due.notDue
    : joinSentences([due.gap, canAdd ? due.addRuns : due.otherMisses]);
}
