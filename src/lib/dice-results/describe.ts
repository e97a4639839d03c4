import { STANDARD_RULES, sum, TOTALS } from '@lib/rules';
import { describeTotals, judgeTotals, judgeWaits, lengthsOf, summarise } from '@lib/statistics';
import { aNumber } from '@lib/english';
import { poolTotals, type ClassResult, type Pool } from './pool';
import type { Batch } from './store';
import { words } from './words';

/** "72 throws in 2 rows", or "15 waits". */
export function countResults(pool: Pool, results: readonly ClassResult[]): string {
  return pool === 'totals'
    ? words.throwsInRows(sum(poolTotals(results)), results.length)
    : words.waits(results.length);
}

/** What some batches hold, for the preview of a backup. */
export function describeBatches(batches: readonly Batch[]): string {
  const counts = [...new Set(batches.map(({ pool }) => pool))].map((pool) => {
    const rows = batches.flatMap((batch) => (batch.pool === pool ? batch.rows : []));
    return pool === 'totals' ? countResults(pool, rows) : words.waitsFor(rows.length, pool);
  });
  return words.inBackup(counts);
}

/** "totals", or "waits for a 12". */
export function namePool(pool: Pool): string {
  return pool === 'totals' ? pool : `waits for ${aNumber(pool)}`;
}

export function nextPairName(results: readonly ClassResult[]): string {
  const numbers = results.map(({ name }) => Number(/^Pair (\d+)$/.exec(name)?.[1] ?? 0));
  return `Pair ${Math.max(results.length, ...numbers) + 1}`;
}

/** What the results show, and then whether luck explains them, if there are any. */
export function describeResults(
  pool: Pool,
  results: readonly ClassResult[],
): [seen: string, verdict: string] {
  if (pool === 'totals') {
    const counts = poolTotals(results);
    return [
      describeTotals(counts, TOTALS),
      results.length > 0 ? judgeTotals(counts, STANDARD_RULES) : '',
    ];
  }
  const lengths = lengthsOf(results.map(({ values }) => values[0]!));
  const seen = summarise(lengths);
  if (!seen) return [words.noWaits, ''];
  return [
    words.averages(seen.runs, seen.mean, seen.median),
    judgeWaits(lengths, pool, STANDARD_RULES),
  ];
}
