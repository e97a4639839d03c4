import type { Distribution } from '@lib/probability';
import { sum } from '@lib/rules';
import { words } from './words';

/** What was seen: `lengths[n]` waits, or games, took n throws. */
export type Lengths = readonly number[];

export interface Summary {
  readonly runs: number;
  readonly mean: number;
  readonly median: number;
  readonly ninetieth: number;
  readonly shortest: number;
  readonly longest: number;
}

export function lengthsOf(waits: readonly number[]): Lengths {
  const longest = waits.reduce((most, wait) => Math.max(most, wait), 0);
  const lengths = new Array<number>(longest + 1).fill(0);
  for (const wait of waits) lengths[wait]! += 1;
  return lengths;
}

export function countLongerThan(lengths: Lengths, throws: number): number {
  return sum(lengths.slice(throws + 1));
}

/**
 * The median of an even number is midway between the middle two, as pupils are taught. The 90th
 * percentile is found as the exact one is: the least length that covers that share.
 */
export function summarise(lengths: Lengths): Summary | undefined {
  const runs = sum(lengths);
  if (runs === 0) return undefined;
  const covering = (wanted: number): number => {
    let covered = 0;
    return lengths.findIndex((count) => (covered += count) >= wanted);
  };
  return {
    runs,
    mean: sum(lengths.map((count, length) => count * length)) / runs,
    median: (covering(runs / 2) + covering((runs + 1) / 2)) / 2,
    ninetieth: covering((runs * 9) / 10),
    shortest: covering(1),
    longest: covering(runs),
  };
}

/** The longest of this many runs is no longer than this in `share` of all such samples. */
export function longestToExpect(exact: Distribution, runs: number, share: number = 0.5): number {
  return exact.percentile(share ** (1 / runs));
}

export function describeLongest(exact: Distribution, { runs, longest }: Summary): string {
  const [low, high] = [0.05, 0.95].map((share) => longestToExpect(exact, runs, share));
  return words.longest(longest, runs, low!, high!);
}

/** Which total, or face, came up most. `ours` tells a class's throws from the computer's. */
export function describeTotals(
  counts: readonly number[],
  totals: readonly number[],
  whose?: 'ours',
): string {
  const most = Math.max(...counts);
  if (most === 0) return words.noThrows;
  const commonest = totals.filter((_, index) => counts[index] === most);
  return (whose ? words.ourCommonest : words.commonest)(sum(counts), commonest, most);
}
