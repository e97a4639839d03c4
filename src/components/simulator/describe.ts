import { poolTotals, type Pool, type Result } from '@lib/results';
import { sum, TOTALS } from '@lib/rules';
import { countOf, listOf } from '@lib/text';

/** "72 throws in 2 rows", or "15 waits". */
export function countResults(pool: Pool, results: readonly Result[]): string {
  return pool === 'totals'
    ? `${countOf(sum(poolTotals(results)), 'throw')} in ${countOf(results.length, 'row')}`
    : countOf(results.length, 'wait');
}

export function describeTotals(counts: readonly number[]): string {
  const most = Math.max(...counts);
  if (most === 0) return 'No throws yet. Which total will come up most?';
  const commonest = listOf(TOTALS.filter((_, index) => counts[index] === most));
  return `In ${countOf(sum(counts), 'throw')}, ${commonest} came up most: ${countOf(most, 'time')}.`;
}
