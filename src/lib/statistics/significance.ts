import { sum } from '@lib/rules';

/** Pearson's test is trustworthy only where each cell expects about this many. */
const FEWEST_EXPECTED = 5;

/**
 * How often fair dice would stray at least this far from their chances, by Pearson's chi-squared
 * test. Thin cells are merged with their neighbours; undefined if that leaves fewer than three.
 */
export function chanceOfStraying(
  counts: readonly number[],
  chances: readonly number[],
): number | undefined {
  const size = sum(counts);
  const cells = [{ seen: 0, expected: 0 }];
  let toCome = size;
  chances.forEach((chance, index) => {
    if (Math.min(cells.at(-1)!.expected, toCome) >= FEWEST_EXPECTED - 1e-9) {
      cells.push({ seen: 0, expected: 0 });
    }
    cells.at(-1)!.seen += counts[index] ?? 0;
    cells.at(-1)!.expected += chance * size;
    toCome -= chance * size;
  });
  if (cells.length < 3) return undefined;
  const statistic = sum(cells.map(({ seen, expected }) => (seen - expected) ** 2 / expected));
  return chiSquaredTail(statistic, cells.length - 1);
}

/**
 * How often counts with equal chances would differ at least this much. They come in whole steps,
 * so the statistic is taken half a step back: by Yates's rule for two, and Cochran's for more.
 */
export function chanceOfSuchShares(counts: readonly number[]): number | undefined {
  const even = Math.round(sum(counts)) / counts.length;
  if (even < FEWEST_EXPECTED) return undefined;
  const squares =
    counts.length === 2
      ? 2 * Math.max(0, Math.abs(counts[0]! - even) - 0.5) ** 2
      : Math.max(0, sum(counts.map((count) => (count - even) ** 2)) - 1);
  return chiSquaredTail(squares / even, counts.length - 1);
}

/** One minus the series for the lower incomplete gamma function, in logs to avoid overflow. */
export function chiSquaredTail(statistic: number, freedom: number): number {
  const [shape, x] = [freedom / 2, statistic / 2];
  if (x === 0) return 1;
  if (x > 10 * shape + 100) return 0;
  let logGamma = freedom % 2 ? Math.log(Math.PI) / 2 : 0;
  for (let factor = shape; factor > 0; factor--) logGamma += Math.log(factor);

  let logTerm = shape * Math.log(x) - x - logGamma;
  let below = 0;
  for (let n = 1; n < 2 * x + 100; n++) {
    below += Math.exp(logTerm);
    logTerm += Math.log(x / (shape + n));
  }
  return Math.max(0, 1 - below);
}

/** How often this many waits would take so few throws in all, or so many. Exact, and two-sided. */
export function chanceOfSuchWaits(waits: number, throws: number, hitChance: number): number {
  // The waits outlast t throws just when t throws hold fewer hits than there are waits.
  const outlast = (t: number): number => {
    let logTerm = t * Math.log1p(-hitChance);
    let chance = 0;
    for (let hits = 0; hits < waits; hits++) {
      chance += Math.exp(logTerm);
      logTerm += Math.log(((t - hits) / (hits + 1)) * (hitChance / (1 - hitChance)));
    }
    return chance;
  };
  return Math.max(0, Math.min(1, 2 * outlast(throws - 1), 2 * (1 - outlast(throws))));
}
