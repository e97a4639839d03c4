import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useTrials } from '@components/trials/use-trials';
import { useTimeout } from '@components/ui/use-timeout';
import { currentLocale } from '@lib/language';
import {
  simulate,
  startSimulation,
  traceNextRun,
  type Simulation,
  type TracedThrow,
} from '@lib/monte-carlo';
import { exactOf, findingsOf, type Findings } from './findings';
import { experimentOf, isWatching, type Runs } from './runs';

/** What a state stands for, as far as it has been worked out. */
export interface Played {
  readonly findings: Findings;
  /** The worker has more to play. */
  readonly busy: boolean;
  /** The misses that "Still waiting" and "Is it due?" ask about. */
  readonly after: number;
  /** The throws of the watched run that have been shown. */
  readonly shown: readonly TracedThrow[];
  /** The length of a run that has just been watched. */
  readonly latest?: number;
}

/** Slow enough to follow at first, then quicker, so that a long wait is felt but not suffered. */
const pauseAfter = (throws: number): number => Math.max(90, 650 * 0.88 ** throws);

/** Plays the runs, and shows a watched one throw by throw. While `paused`, it does neither. */
export function useRuns(state: Runs, onChange: (next: Runs) => void, paused?: boolean): Played {
  const { seed, size, watch, revealed } = state;
  const experiment = experimentOf(state);
  const name = JSON.stringify(experiment);
  const unwatched = watch ? size - 1 : size;
  const start = (): Simulation => startSimulation(experiment, seed);
  const before = useTrials(`${seed} ${name}`, start, unwatched, paused);
  const busy = before.runs < unwatched;
  const throws = useMemo(
    () => (watch && !busy ? traceNextRun(before) : []),
    [before, busy, !watch],
  );
  const seen = watch === 'seen' && !busy;
  const exact = useMemo(() => exactOf(experiment), [name]);
  const findings = useMemo(
    () => findingsOf(seen ? simulate(before, 1) : before, exact, revealed),
    [before, seen, revealed, currentLocale()],
  );

  const [progress, setProgress] = useState({ throws, count: 1 });
  const count = seen ? throws.length : progress.throws === throws ? progress.count : 1;
  const playing = isWatching(state) && !busy && !paused;
  const now = count < throws.length ? 'playing' : 'seen';
  useLayoutEffect(() => {
    if (playing && now !== watch) onChange({ ...state, watch: now });
  }, [playing, watch, throws, now]);
  const showNext = (): void => setProgress({ throws, count: count + 1 });
  useTimeout(showNext, playing && now === 'playing' ? pauseAfter(count) : undefined, [
    throws,
    count,
  ]);

  return {
    findings,
    busy,
    after: state.after ?? exact.percentile(0.75),
    shown: throws.slice(0, count),
    latest: seen ? throws.length : undefined,
  };
}
