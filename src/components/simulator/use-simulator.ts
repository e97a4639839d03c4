import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { useNoted } from '@components/ui/use-noted';
import { randomSeed } from '@lib/engine';
import { noteInHistory, recallFromHistory } from '@lib/platform';
import type { RuleSet } from '@lib/rules';
import {
  exactOf,
  experimentOf,
  findingsOf,
  isPlaying,
  settingsFromLink,
  settingsToLink,
  SIMULATOR_LINK,
  withRules,
  type Findings,
  type SimulatorSettings,
  type SimulatorValues,
} from '@lib/simulator';
import { PRESENT_LINK } from '@lib/stage';
import { useRuns, type Runs } from './use-runs';

const NOTE = 'simulator';
/** The runs of other experiments, so that trying another loses none. */
const SHELF = v.record(v.string(), v.object({ seed: v.number(), runs: v.number() }));

const isPresenting = (): boolean => !!PRESENT_LINK.read().values.present;

export interface Controls {
  readonly settings: SimulatorSettings;
  readonly runs: Runs;
  readonly findings: Findings;
  /** The misses that "Still waiting" and "Is it due?" ask about. */
  readonly after: number;
  /** The length of a run that has just been watched. */
  readonly latest?: number;
  readonly problems: readonly string[];
  /** Changes what is shown, keeping the runs. */
  adjust(part: Partial<SimulatorSettings>): void;
  /** Starts from no runs, or goes on to another experiment with any that it had. */
  reset(part?: Partial<SimulatorSettings>): void;
  /** Keeps the runs if the new rules make no difference to them. */
  setRules(rules: RuleSet): void;
}

/** The settings and the runs. If `linked`, the address keeps the one and a reload the other. */
export function useSimulator(opening: SimulatorSettings, linked: boolean): Controls {
  const [settings, setSettings] = useState(opening);
  const [problems, setProblems] = useState<string[]>([]);
  const [started, setStarted] = useState(false);
  const [shelf, setShelf] = useNoted('simulator-shelf', SHELF, {});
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
    const first = linked ? settingsFromLink(values, isPresenting()) : opening;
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
    if (linked) SIMULATOR_LINK.update({ ...settingsToLink(next, isPresenting()), ...more });
  };

  const adjust: Controls['adjust'] = (part) => {
    const next = { ...settings, ...part };
    setSettings(next);
    clearTimeout(sliding.current);
    // Safari rations changes to the address, and a slider makes many.
    if ('after' in part) sliding.current = setTimeout(() => keep(next), 200);
    else keep(next);
  };
  const reset: Controls['reset'] = (part) => {
    const next = { ...settings, ...part };
    setSettings(next);
    const [from, to] = [experiment, experimentOf(next)].map((each) => JSON.stringify(each));
    const kept = from === to ? undefined : shelf[to!];
    if (from !== to) setShelf({ ...shelf, [from!]: { seed, runs: simulation.runs } });
    runs.restart(experimentOf(next), kept?.seed ?? next.seed ?? randomSeed(), kept?.runs);
    keep(next, { runs: undefined });
  };
  const setRules = (rules: RuleSet): void => {
    const next = withRules(settings, rules);
    if (JSON.stringify(experimentOf(next)) === JSON.stringify(experiment)) adjust({ rules });
    else reset({ ...next, after: undefined });
  };

  const after = settings.after ?? exact.percentile(0.75);
  const latest = isPlaying(runs.watched) ? undefined : runs.watched?.shown;
  return { settings, runs, findings, after, latest, problems, adjust, reset, setRules };
}
