import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Chart } from '@components/charts/Chart';
import { totalsSpec } from '@components/charts/totals-spec';
import { Switch } from '@components/ui/Switch';
import { randomSeed } from '@lib/game';
import { OUTCOMES } from '@lib/probability';
import { TOTALS } from '@lib/rules';
import { throwForTotals } from '@lib/simulation';
import { SIMULATOR_LINK } from '@lib/simulator';
import { describeTotals } from '@lib/statistics';
import { formatNumber } from '@lib/text';
import './experiment.css';

const SIZES = [OUTCOMES, 100, 1000, 10_000];

/** The class's experiment with totals, done by the computer. Each press is a fresh sample. */
export function ComputerTotals(): JSX.Element {
  const [{ counts, samples }, setSample] = useState({ counts: TOTALS.map(() => 0), samples: 0 });
  const [revealed, setRevealed] = useState(false);
  const spec = useMemo(() => totalsSpec('Computer', counts, revealed), [counts, revealed]);

  const sample = (throws: number): void => {
    const seed = SIMULATOR_LINK.read().values.seed ?? randomSeed();
    setSample({ counts: throwForTotals(seed, samples, throws), samples: samples + 1 });
  };

  return (
    <div class="experiment">
      <div class="button-row screen-only">
        {SIZES.map((size) => (
          <button key={size} type="button" class="button" onClick={() => sample(size)}>
            Throw {formatNumber(size)}
          </button>
        ))}
        <Switch label="Show the pyramid" on={revealed} onChange={setRevealed} />
      </div>
      <Chart title="The computer’s totals" summary={describeTotals(counts)} spec={spec} />
      <p class="visually-hidden" aria-live="polite">
        {samples > 0 && describeTotals(counts)}
      </p>
    </div>
  );
}
