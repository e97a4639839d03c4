import { sum, TOTALS } from '@lib/rules';
import { countOf, listOf } from '@lib/text';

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

/** Percentiles are found as the exact ones are: the least length that covers that share. */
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
    median: covering(runs / 2),
    ninetieth: covering((runs * 9) / 10),
    shortest: covering(1),
    longest: covering(runs),
  };
}

/** Which of the totals 2 to 12 came up most. */
export function describeTotals(counts: readonly number[]): string {
  const most = Math.max(...counts);
  if (most === 0) return 'No throws yet. Which total will come up most?';
  const commonest = listOf(TOTALS.filter((_, index) => counts[index] === most));
  return `In ${countOf(sum(counts), 'throw')}, ${commonest} came up most: ${countOf(most, 'time')}.`;
}
