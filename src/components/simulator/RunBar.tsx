import type { JSX } from 'preact';
import { SizeButtons } from '@components/charts/SizeButtons';
import { isPlaying, MAX_RUNS } from '@lib/simulator';
import { formatNumber } from '@lib/language';
import { countOf } from '@lib/english';
import type { Runs } from './use-runs';

const SIZES = [10, 100, 1000, 10_000, 100_000, 1_000_000, MAX_RUNS];

export function RunButtons({ runs }: { runs: Runs }): JSX.Element {
  return <SizeButtons verb="Run" sizes={SIZES} full={runs.target === MAX_RUNS} onAdd={runs.add} />;
}

/** For a section further down, whose reader cannot see the buttons at the top. */
export function MoreRuns({ runs }: { runs: Runs }): JSX.Element {
  return runs.simulation.runs === MAX_RUNS ? (
    <p class="note screen-only">That is all {formatNumber(MAX_RUNS)} runs.</p>
  ) : (
    <SizeButtons
      verb="Add"
      noun="runs"
      sizes={[100, 10_000, 1_000_000]}
      full={runs.target === MAX_RUNS}
      onAdd={runs.add}
    />
  );
}

/** It holds still while runs are going, so that a screen reader hears it only twice. */
function statusOf({ simulation, target, busy, watched, stopped }: Runs): string {
  const done = countOf(simulation.runs, 'run');
  if (stopped) return `Stopped after ${done}`;
  if (busy) return `Running to ${formatNumber(target)}…`;
  if (isPlaying(watched)) return `Watching run ${formatNumber(simulation.runs + 1)}…`;
  return simulation.runs > 0 ? `Finished ${done}` : 'No runs yet';
}

export function RunStatus({ runs, onReset }: { runs: Runs; onReset(): void }): JSX.Element {
  const { simulation, target, busy, watched } = runs;
  const going = busy || isPlaying(watched);
  const justSeen = watched && !isPlaying(watched);
  return (
    <div class="run-status">
      <p role="status">
        {justSeen && (
          <span class="visually-hidden">That took {countOf(watched.shown, 'throw')}. </span>
        )}
        {statusOf(runs)}
      </p>
      <button
        type="button"
        class="button screen-only"
        aria-disabled={!going}
        onClick={() => going && runs.stop()}
      >
        Stop
      </button>
      <button type="button" class="button screen-only" onClick={onReset}>
        Reset
      </button>
      {busy && <progress aria-label="Runs done" value={simulation.runs} max={target} />}
    </div>
  );
}
