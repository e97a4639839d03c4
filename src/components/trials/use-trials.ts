import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { offPage } from '@components/ui/off-page';
import { playSlice, type Job, type Trials } from '@lib/simulator';

/** The page cannot answer a tap while it plays, so its slices are shorter than the worker's. */
const PAGE_SLICE_MS = 20;
const MOST_KEPT = 8;

const sendJob = offPage(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  (job: Job) => playSlice(job, PAGE_SLICE_MS),
);

/** The last few played, so that a page and its stage each go on from where the other stopped. */
const played = new Map<string, Trials>();

function keep(key: string, trials: Trials): void {
  played.delete(key);
  played.set(key, trials);
  if (played.size > MOST_KEPT) played.delete([...played.keys()][0]!);
}

/**
 * Runs or races, as far as they have been played towards `target`. `key` names all that `start`
 * depends on. While `paused`, none are played.
 */
export function useTrials<T extends Trials>(
  key: string,
  start: () => T,
  target: number,
  paused: boolean = false,
): T {
  const fresh = useMemo(start, [key]);
  const [own, setOwn] = useState<{ key: string; trials: Trials }>();
  const from = [own?.key === key ? own.trials : undefined, played.get(key)].reduce<T>(
    (best, each) => (each && each.runs > best.runs && each.runs <= target ? (each as T) : best),
    fresh,
  );
  // Waiting for the worker to play a single one would make the chart flicker.
  const trials = useMemo(
    () => (target === from.runs + 1 ? playSlice({ simulation: from, target }, Infinity) : from),
    [from, target],
  );

  // A layout effect, so that the worker has its next slice before the charts are redrawn.
  useLayoutEffect(() => {
    if (paused) return undefined;
    if (trials.runs === target) return keep(key, trials);
    return sendJob({ simulation: trials, target }, (after) => {
      keep(key, after);
      setOwn({ key, trials: after });
    });
  }, [trials, target, paused]);

  return trials;
}
