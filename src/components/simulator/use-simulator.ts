import { useEffect, useRef, useState } from 'preact/hooks';
import {
  noteInHistory,
  readLink,
  recallFromHistory,
  toQuery,
  updateAddress,
  type LinkValues,
} from '@lib/browser';
import { randomSeed } from '@lib/game';
import {
  experimentOf,
  LINK_KEYS,
  settingsFromLink,
  settingsToLink,
  type Settings,
} from './settings';
import { useRuns, type Runs } from './use-runs';

const NOTE = 'simulator';

export interface Controls {
  readonly settings: Settings;
  readonly runs: Runs;
  readonly problems: readonly string[];
  /** Changes what is shown, keeping the runs. */
  adjust(part: Partial<Settings>): void;
  /** Changes what is simulated, if anything, and starts from no runs. */
  reset(part?: Partial<Settings>): void;
}

/** The settings and the runs. If `linked`, the address keeps the one and a reload the other. */
export function useSimulator(opening: Settings, linked: boolean): Controls {
  const [settings, setSettings] = useState(opening);
  const [problems, setProblems] = useState<string[]>([]);
  const [started, setStarted] = useState(false);
  const runs = useRuns(experimentOf(opening));
  const sliding = useRef<ReturnType<typeof setTimeout>>();
  const { seed } = runs.simulation;

  useEffect(() => {
    const { values, problems } = readLink(linked ? LINK_KEYS : []);
    const first = linked ? settingsFromLink(values) : opening;
    // The same seed and number of runs give the same result, so that is all a reload needs.
    const note = linked && recallFromHistory(NOTE);
    const wanted = note ? readLink(['seed', 'runs'], note).values : values;
    setSettings(first);
    setProblems(problems);
    setStarted(true);
    runs.restart(experimentOf(first), wanted.seed ?? randomSeed(), wanted.runs);
  }, []);

  useEffect(() => {
    if (linked && started) noteInHistory(NOTE, toQuery({ seed, runs: runs.target || undefined }));
  }, [started, seed, runs.target]);

  const keep = (next: Settings, more: LinkValues = {}): void => {
    clearTimeout(sliding.current);
    if (linked) updateAddress({ ...settingsToLink(next), ...more });
  };

  return {
    settings,
    runs,
    problems,
    adjust(part) {
      const next = { ...settings, ...part };
      setSettings(next);
      clearTimeout(sliding.current);
      // Safari rations changes to the address, and a slider makes many.
      if ('after' in part) sliding.current = setTimeout(() => keep(next), 200);
      else keep(next);
    },
    reset(part) {
      const next = { ...settings, ...part };
      setSettings(next);
      runs.restart(experimentOf(next), next.seed ?? randomSeed());
      keep(next, { runs: undefined });
    },
  };
}
