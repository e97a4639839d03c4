import type { ChartProps } from '@components/charts/Chart';
import { histogramSpec } from '@components/charts/histogram-spec';
import type { ChartSpec } from '@components/charts/spec';
import { totalsSpec } from '@components/charts/totals-spec';
import { describeResults, poolTotals, type ClassResult, type Pool } from '@lib/dice-results';
import { joinSentences } from '@lib/language';
import { waitDistribution, type Distribution } from '@lib/probability';
import { STANDARD_RULES } from '@lib/rules';
import { chooseBins, lengthsOf, summarise, type Summary } from '@lib/statistics';
import { titleOf } from './class-chart';
import { words } from './words';

/** A class has few waits, so its bins are wider than the simulator's. */
const MOST_BINS = 18;

interface PoolChart extends ChartProps {
  /** The summary's two halves: what was seen, and whether luck explains it. */
  readonly sentences: readonly [string, string];
  readonly figures?: { label: string; seen?: Summary; exact?: Distribution };
}

/** A class's results, with the theory hidden until it is `revealed`. */
export function poolChart(
  pool: Pool,
  results: readonly ClassResult[],
  revealed: boolean,
): PoolChart {
  const label = words.ourClass;
  const sentences = describeResults(pool, results);
  const chart = (spec: ChartSpec): PoolChart => ({
    title: titleOf(pool),
    summary: revealed ? joinSentences(sentences) : sentences[0],
    sentences,
    spec,
  });
  if (pool === 'totals')
    return chart(totalsSpec(label, poolTotals(results), revealed, STANDARD_RULES));
  const exact = waitDistribution(pool, STANDARD_RULES);
  const lengths = lengthsOf(results.map(({ values }) => values[0]!));
  const seen = summarise(lengths);
  const bins = chooseBins(exact, MOST_BINS);
  const spec = histogramSpec({ label, lengths, seen, exact, showExact: revealed, bins });
  return { ...chart(spec), figures: { label, seen, exact: revealed ? exact : undefined } };
}
