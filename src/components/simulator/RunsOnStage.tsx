import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ChartStage } from '@components/charts/ChartStage';
import { askAbout, isPlaying, nameExperiment, turnSlide, type Slide } from '@lib/simulator';
import { describeLongest } from '@lib/statistics';
import { countOf } from '@lib/english';
import { dueChart, runsChart, spentChart } from './charts';
import type { Controls } from './use-simulator';
import { WatchedRun } from './WatchedRun';

interface Props extends Controls {
  view: Slide['view'];
  floor: number;
  onView(view: Slide['view']): void;
  onExit(): void;
}

export function RunsOnStage(props: Props): JSX.Element {
  const { view, floor, after, latest, onView, findings, runs, adjust, reset } = props;
  const { whole, showExact, seen, exact } = findings;
  const { experiment, seed } = runs.simulation;
  const playing = isPlaying(runs.watched);
  const now = { view, size: runs.target, revealed: showExact };
  const chart = useMemo(() => {
    if (view === 'runs') return runsChart(findings, latest);
    return whole ? spentChart(findings) : dueChart(findings, after);
  }, [view, findings, after, latest]);
  const longest =
    view === 'runs' && showExact && seen && seen.runs > 1 && describeLongest(exact, seen);

  const step = (forward: boolean): void => {
    if (playing) return forward ? runs.watch() : runs.stop();
    const { slide } = turnSlide(now, forward, whole, floor) ?? { slide: now };
    if (slide.size < now.size) runs.restart(experiment, seed, slide.size);
    else if (slide.size > now.size)
      (slide.size === 1 ? runs.watch : runs.add)(slide.size - now.size);
    adjust({ showExact: slide.revealed });
    onView(slide.view);
  };

  return (
    <ChartStage
      spec={chart.spec}
      title={
        view === 'runs' ? askAbout(experiment) : whole ? 'Where did the throws go?' : chart.title
      }
      context={`${nameExperiment(experiment)}. ${countOf(runs.simulation.runs, 'run')}`}
      summary={
        longest ? `The exact mean is ${countOf(exact.mean, 'throw')}. ${longest}` : chart.summary
      }
      beside={view === 'runs' && (runs.watched || runs.target === 0) && <WatchedRun runs={runs} />}
      forward={playing ? 'Skip to the end' : turnSlide(now, true, whole)?.name}
      canGoBack={playing || !!turnSlide(now, false, whole, floor)}
      onStep={step}
      tools={[
        {
          label: 'Watch another',
          byClicker: true,
          off: view !== 'runs' || runs.busy || playing,
          onPress: runs.watch,
        },
        {
          label: 'Start again',
          byClicker: true,
          onPress: () => {
            reset({ showExact: false });
            onView('runs');
          },
        },
        {
          label: 'What to expect',
          byClicker: true,
          pressed: showExact,
          folded: true,
          onPress: () => adjust({ showExact: !showExact }),
        },
      ]}
      onExit={props.onExit}
    />
  );
}
