import type { ChartProps } from '@components/charts/Chart';
import { histogramSpec } from '@components/charts/histogram-spec';
import type { ChartSpec } from '@components/charts/spec';
import { totalsSpec } from '@components/charts/totals-spec';
import {
  describeResults,
  namePool,
  poolTotals,
  type ClassResult,
  type Pool,
} from '@lib/dice-results';
import { waitDistribution, type Distribution } from '@lib/probability';
import { STANDARD_RULES } from '@lib/rules';
import { chooseBins, lengthsOf, summarise, type Summary } from '@lib/statistics';

export const LABEL = 'Our class';

/** A class has few waits, so its bins are wider than the simulator's. */
const MOST_BINS = 18;

export interface PoolChart extends ChartProps {
  /** The summary's two halves: what was seen, and whether luck explains it. */
  readonly sentences: readonly [string, string];
  readonly figures?: { seen?: Summary; exact?: Distribution };
}

/** A class's results, with the theory hidden until it is `revealed`. */
export function poolChart(
  pool: Pool,
  results: readonly ClassResult[],
  revealed: boolean,
): PoolChart {
  const sentences = describeResults(pool, results);
  const chart = (spec: ChartSpec): PoolChart => ({
    title: `Our ${namePool(pool)}`,
    summary: revealed ? sentences.join(' ') : sentences[0],
    sentences,
    spec,
  });
  if (pool === 'totals')
    return chart(totalsSpec(LABEL, poolTotals(results), revealed, STANDARD_RULES));
  const exact = waitDistribution(pool, STANDARD_RULES);
  const lengths = lengthsOf(results.map(({ values }) => values[0]!));
  const seen = summarise(lengths);
  const bins = chooseBins(exact, MOST_BINS);
  const spec = histogramSpec({ label: LABEL, lengths, seen, exact, showExact: revealed, bins });
  return { ...chart(spec), figures: { seen, exact: revealed ? exact : undefined } };
}
