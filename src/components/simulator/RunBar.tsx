import type { JSX } from 'preact';
import { isWatching, runsCounted } from '@activities/runs';
import { SizeButtons } from '@components/charts/SizeButtons';
import { MAX_RUNS } from '@lib/simulator';
import { formatNumber } from '@lib/language';
import { countOf } from '@lib/english';
import type { Controls } from './use-simulator';

const SIZES = [10, 100, 1000, 10_000, 100_000, 1_000_000, MAX_RUNS];

export function RunButtons({ state, add }: Controls): JSX.Element {
  return <SizeButtons verb="Run" sizes={SIZES} full={state.size === MAX_RUNS} onAdd={add} />;
}

/** For a section further down, whose reader cannot see the buttons at the top. */
export function MoreRuns({ state, findings, add }: Controls): JSX.Element {
  return findings.simulation.runs === MAX_RUNS ? (
    <p class="note screen-only">That is all {formatNumber(MAX_RUNS)} runs.</p>
  ) : (
    <SizeButtons
      verb="Add"
      noun="runs"
      sizes={[100, 10_000, 1_000_000]}
      full={state.size === MAX_RUNS}
      onAdd={add}
    />
  );
}

/** It holds still while runs are going, so that a screen reader hears it only twice. */
function statusOf({ state, busy, stopped }: Controls): string {
  const done = countOf(state.size, 'run');
  if (stopped) return `Stopped after ${done}`;
  if (busy) return `Running to ${formatNumber(runsCounted(state))}…`;
  if (isWatching(state)) return `Watching run ${formatNumber(state.size)}…`;
  return state.size > 0 ? `Finished ${done}` : 'No runs yet';
}

export function RunStatus(controls: Controls): JSX.Element {
  const { state, findings, busy, latest, stop, reset } = controls;
  const going = busy || isWatching(state);
  return (
    <div class="run-status">
      <p role="status">
        {latest && <span class="visually-hidden">That took {countOf(latest, 'throw')}. </span>}
        {statusOf(controls)}
      </p>
      <button
        type="button"
        class="button screen-only"
        aria-disabled={!going}
        onClick={() => going && stop()}
      >
        Stop
      </button>
      <button type="button" class="button screen-only" onClick={() => reset()}>
        Reset
      </button>
      {busy && (
        <progress aria-label="Runs done" value={findings.simulation.runs} max={state.size} />
      )}
    </div>
  );
}
