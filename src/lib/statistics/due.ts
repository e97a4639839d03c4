import { formatNumber, formatPercent } from '@lib/language';
import { countOf } from '@lib/english';
import { countLongerThan, type Lengths } from './summary';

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
  const missed = misses > 0 ? `missed ${countOf(misses, 'time')}` : 'started';
  if (waiting === 0) return `No run has ${missed} yet.`;
  const next = `The next throw hit in ${formatNumber(hits)} of them`;
  return `${countOf(waiting, 'run')} ${missed}. ${next}, or ${formatPercent(hits / waiting)}.`;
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
  const expected = waiting * chance;
  if (expected < FEWEST_HITS) {
    return `That is too few to tell. ${canAdd ? 'Add more runs, or try' : 'Try'} fewer misses.`;
  }
  if (!revealing) return 'What do you think: is it due?';
  return Math.abs(hits - expected) <= 3 * Math.sqrt(expected * (1 - chance))
    ? 'That is a fresh throw’s chance, give or take ordinary luck. It is not due.'
    : `That is an unusual gap, which luck makes now and then. ${canAdd ? 'Add more runs and watch it close' : 'Try another number of misses'}.`;
}
