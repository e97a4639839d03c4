import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ChartStage } from '@components/charts/ChartStage';
import type { ViewProps } from '@components/stage/staged';
import { joinSentences } from '@lib/language';
import { describeLongest } from '@lib/statistics';
import { dueChart, runsChart, spentChart } from './charts';
import { nameExperiment } from './findings';
import type { Runs } from './runs';
import { useRuns } from './use-runs';
import { WatchedRun } from './WatchedRun';
import { words } from './words';

export function RunsView({ scene, state, onChange }: ViewProps<Runs>): JSX.Element {
  const { view, size, watch, revealed } = state;
  const played = useRuns(state, onChange);
  const { findings, after, latest } = played;
  const { whole, seen, exact, simulation } = findings;
  const chart = useMemo(() => {
    if (view === 'due') return whole ? spentChart(findings) : dueChart(findings, after);
    const histogram = runsChart(findings, latest);
    if (!revealed || !seen || seen.runs === 1) return histogram;
    const summary = joinSentences([words.exactMean(exact.mean), describeLongest(exact, seen)]);
    return { ...histogram, summary };
  }, [view, findings, after, latest]);

  return (
    <ChartStage
      {...chart}
      title={scene.headline}
      context={words.context(nameExperiment(simulation.experiment), simulation.runs)}
      beside={view === 'runs' && (watch || size === 0) && <WatchedRun played={played} />}
    />
  );
}
