import type { JSX } from 'preact';
import { isPlaying, MAX_RUNS } from '@lib/simulator';
import { countOf, formatNumber } from '@lib/text';
import type { Runs } from './use-runs';

const SIZES = [10, 100, 1000, 10_000, 100_000, 1_000_000, MAX_RUNS];

export function RunButtons({ runs }: { runs: Runs }): JSX.Element {
  return (
    <div class="run-buttons screen-only" role="group" aria-label="Add runs">
      <strong aria-hidden="true">Run</strong>
      {SIZES.map((size) => (
        <button
          key={size}
          type="button"
          class="button"
          aria-label={`Run ${formatNumber(size)}`}
          aria-disabled={runs.target === MAX_RUNS}
          onClick={() => runs.add(size)}
        >
          {formatNumber(size)}
        </button>
      ))}
    </div>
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
        aria-disabled={!busy}
        onClick={() => busy && runs.stop()}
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
