import type { JSX, Ref } from 'preact';
import { useMemo } from 'preact/hooks';
import { poolChart, words } from '@activities/class-chart';
import { Chart } from '@components/charts/Chart';
import { Figures } from '@components/charts/Figures';
import { Switch } from '@components/ui/Switch';
import type { ClassResult, Pool } from '@lib/dice-results';
import { printAlone } from './print-alone';

interface Props {
  pool: Pool;
  results: readonly ClassResult[];
  revealed: boolean;
  presentButton: Ref<HTMLButtonElement>;
  onReveal(revealed: boolean): void;
  onPresent(): void;
}

export function ClassChart(props: Props): JSX.Element {
  const { pool, results, revealed, presentButton, onReveal, onPresent } = props;
  const chart = useMemo(() => poolChart(pool, results, revealed), [results, revealed]);
  return (
    <>
      <div class="pool-chart">
        <Chart {...chart} />
        <div class="button-row">
          <Switch label={words.reveal} on={revealed} onChange={onReveal} />
          <button
            ref={presentButton}
            type="button"
            class="button"
            aria-label="Present our results"
            onClick={onPresent}
          >
            Present
          </button>
          <button
            type="button"
            class="button"
            onClick={({ currentTarget }) => printAlone(currentTarget.closest('.dice-results')!)}
          >
            Print
          </button>
        </div>
      </div>
      {chart.figures && <Figures {...chart.figures} />}
    </>
  );
}
