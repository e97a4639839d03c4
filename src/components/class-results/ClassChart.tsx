import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Chart } from '@components/charts/Chart';
import { Figures } from '@components/charts/Figures';
import { histogramSpec } from '@components/charts/histogram-spec';
import { totalsSpec } from '@components/charts/totals-spec';
import { Switch } from '@components/ui/Switch';
import { poolTotals, type ClassResult, type Pool } from '@lib/class-results';
import { waitDistribution } from '@lib/probability';
import {
  chooseBins,
  describeTotals,
  judgeTotals,
  judgeWaits,
  lengthsOf,
  summarise,
} from '@lib/statistics';
import { aNumber, countOf } from '@lib/text';

const LABEL = 'Our class';

/** A class has few waits, so its bins are wider than the simulator's. */
const MOST_BINS = 18;

interface Props {
  results: readonly ClassResult[];
  revealed: boolean;
}

function TotalsChart({ results, revealed }: Props): JSX.Element {
  const counts = useMemo(() => poolTotals(results), [results]);
  const spec = useMemo(() => totalsSpec(LABEL, counts, revealed), [counts, revealed]);
  const verdict = revealed && results.length > 0 ? ` ${judgeTotals(counts)}` : '';
  return <Chart title="Our totals" summary={describeTotals(counts) + verdict} spec={spec} />;
}

function WaitsChart({ results, revealed, need }: Props & { need: number }): JSX.Element {
  const exact = useMemo(() => waitDistribution(need), [need]);
  const lengths = useMemo(() => lengthsOf(results.flatMap(({ values }) => values)), [results]);
  const seen = summarise(lengths);
  const spec = useMemo(
    () =>
      histogramSpec({
        label: LABEL,
        lengths,
        seen,
        exact,
        showExact: revealed,
        bins: chooseBins(exact, MOST_BINS),
      }),
    [lengths, revealed],
  );
  const summary = seen
    ? `From ${countOf(seen.runs, 'wait')}, the mean is ${countOf(seen.mean, 'throw')}. ${revealed ? judgeWaits(lengths, need) : ''}`
    : 'No waits yet. How long will the longest be?';
  return (
    <div class="class-waits">
      <Chart title={`Our waits for ${aNumber(need)}`} summary={summary} spec={spec} />
      <Figures label={LABEL} seen={seen} exact={revealed ? exact : undefined} />
    </div>
  );
}

/** A class's results, with the theory hidden until they have had their say. */
export function ClassChart({
  pool,
  results,
}: {
  pool: Pool;
  results: readonly ClassResult[];
}): JSX.Element {
  const [revealed, setRevealed] = useState(false);
  return (
    <div class="class-chart">
      <Switch label="Reveal what to expect" on={revealed} onChange={setRevealed} />
      {pool === 'totals' ? (
        <TotalsChart results={results} revealed={revealed} />
      ) : (
        <WaitsChart results={results} revealed={revealed} need={pool} />
      )}
    </div>
  );
}
