import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { randomSeed } from '@lib/game';
import { noteInHistory, recallFromHistory } from '@lib/platform';
import {
  exactOf,
  experimentOf,
  findingsOf,
  settingsFromLink,
  settingsToLink,
  SIMULATOR_LINK,
  type Findings,
  type SimulatorSettings,
  type SimulatorValues,
} from '@lib/simulator';
import { useRuns, type Runs } from './use-runs';

const NOTE = 'simulator';

export interface Controls {
  readonly settings: SimulatorSettings;
  readonly runs: Runs;
  readonly findings: Findings;
  readonly problems: readonly string[];
  /** Changes what is shown, keeping the runs. */
  adjust(part: Partial<SimulatorSettings>): void;
  /** Changes what is simulated, if anything, and starts from no runs. */
  reset(part?: Partial<SimulatorSettings>): void;
}

/** The settings and the runs. If `linked`, the address keeps the one and a reload the other. */
export function useSimulator(opening: SimulatorSettings, linked: boolean): Controls {
  const [settings, setSettings] = useState(opening);
  const [problems, setProblems] = useState<string[]>([]);
  const [started, setStarted] = useState(false);
  const runs = useRuns(experimentOf(opening));
  const sliding = useRef<ReturnType<typeof setTimeout>>();
  const { simulation } = runs;
  const { seed, experiment } = simulation;
  // The worker returns a copy of the experiment with every slice.
  const exact = useMemo(() => exactOf(experiment), [JSON.stringify(experiment)]);
  const { showExact } = settings;
  const findings = useMemo(() => findingsOf(simulation, exact, showExact), [simulation, showExact]);

  useEffect(() => {
    const { values, problems } = SIMULATOR_LINK.read(linked ? location.search : '');
    const first = linked ? settingsFromLink(values) : opening;
    // The same seed and number of runs give the same result, so that is all a reload needs.
    const note = linked && recallFromHistory(NOTE);
    const wanted = note ? SIMULATOR_LINK.read(note).values : values;
    setSettings(first);
    setProblems(problems);
    setStarted(true);
    runs.restart(experimentOf(first), wanted.seed ?? randomSeed(), wanted.runs);
  }, []);

  useEffect(() => {
    if (linked && started)
      noteInHistory(NOTE, SIMULATOR_LINK.query({ seed, runs: runs.target || undefined }));
  }, [started, seed, runs.target]);

  const keep = (next: SimulatorSettings, more: SimulatorValues = {}): void => {
    clearTimeout(sliding.current);
    if (linked) SIMULATOR_LINK.update({ ...settingsToLink(next), ...more });
  };

  return {
    settings,
    runs,
    findings,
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
