import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Chart } from '@components/charts/Chart';
import { Figures } from '@components/charts/Figures';
import { ChartStage } from '@components/charts/ChartStage';
import { usePresenting } from '@components/stage/use-presenting';
import { Switch } from '@components/ui/Switch';
import { countResults, type ClassResult, type Pool } from '@lib/dice-results';
import { LABEL, poolChart } from './pool-chart';
import { printAlone } from './print-alone';

const REVEAL = 'Reveal what to expect';

interface Props {
  pool: Pool;
  results: readonly ClassResult[];
  revealed: boolean;
  onReveal(revealed: boolean): void;
}

export function ClassChart({ pool, results, revealed, onReveal }: Props): JSX.Element {
  const [presenting, present] = usePresenting(['class']);
  const chart = useMemo(() => poolChart(pool, results, revealed), [results, revealed]);
  return (
    <>
      <div class="class-chart">
        <Chart {...chart} />
        <div class="button-row">
          <Switch label={REVEAL} on={revealed} onChange={onReveal} />
          <button
            type="button"
            class="button"
            aria-label="Present our results"
            onClick={() => {
              onReveal(false);
              present('class');
            }}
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
      {chart.figures && <Figures label={LABEL} {...chart.figures} />}
      {presenting && (
        <ChartStage
          {...chart}
          context={countResults(pool, results)}
          summary={(revealed && chart.sentences[1]) || chart.sentences[0]}
          forward={revealed ? undefined : REVEAL}
          canGoBack={revealed}
          onStep={onReveal}
          onExit={() => present()}
        />
      )}
    </>
  );
}
