import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ChartStage } from '@components/charts/ChartStage';
import { useDiceResults } from '@components/records/use-dice-results';
import type { ViewProps } from '@components/stage/staged';
import { countResults } from '@lib/dice-results';
import { ENTRY_PANEL, type ClassChart } from './class-chart';
import { poolChart } from './pool-chart';
import { words } from './words';

export function ClassChartView({ scene, state, onOpen }: ViewProps<ClassChart>): JSX.Element {
  const { pool, revealed } = state;
  const results = useDiceResults().get(pool);
  const { spec, sentences } = useMemo(
    () => poolChart(pool, results ?? [], revealed),
    [scene, results],
  );
  const [seen, verdict] = sentences;
  return (
    <ChartStage
      title={scene.headline}
      context={results ? countResults(pool, results) : words.noResults}
      summary={(revealed && verdict) || seen}
      spec={spec}
      beside={
        !results &&
        onOpen && (
          <button type="button" class="button primary" onClick={() => onOpen(ENTRY_PANEL)}>
            {words.enterFirst}
          </button>
        )
      }
    />
  );
}
