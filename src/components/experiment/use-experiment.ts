import { useEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { ChartProps } from '@components/charts/Chart';
import { useNoted } from '@components/ui/use-noted';
import { ourBook, poolTotals, type ClassResult } from '@lib/dice-results';
import {
  changeRules,
  choicesToLink,
  countTotals,
  EXPERIMENT_LINK,
  followEvent,
  followTallies,
  MAX_THROWS,
  stateFromLink,
  throwSample,
  throwsToLink,
  type ExperimentState,
  type Proportion,
} from '@lib/experiment';
import { randomSeed } from '@lib/engine';
import { device } from '@lib/platform';
import { allThrows, hasStandardDice, sum, type AnyThrow, type RuleSet } from '@lib/rules';
import { settlingChart, totalsChart } from './charts';

const NOTE = 'experiment';
const SHELF = v.record(v.string(), v.object({ sample: v.number(), throws: v.number() }));

export interface Bench {
  readonly state: ExperimentState;
  readonly problems: readonly string[];
  readonly latest?: AnyThrow;
  readonly totals: ChartProps;
  readonly settling: ChartProps;
  readonly seen: Proportion;
  /** How many throws the class has that could go on these charts, and whether they are on. */
  readonly ours: { readonly throws: number; readonly shown: boolean; readonly seen?: Proportion };
  showOurs(shown: boolean): void;
  change(part: Partial<ExperimentState>): void;
  setRules(rules: RuleSet): void;
  add(throws: number): void;
  startAgain(): void;
}

/** The address keeps what was chosen, and a note what was thrown, so a reload loses neither. */
export function useExperiment(): Bench {
  const [state, setState] = useState(() => stateFromLink({}, 0));
  const [problems, setProblems] = useState<string[]>([]);
  const [results, setResults] = useState<readonly ClassResult[]>([]);
  const [wanted, showOurs] = useState(true);
  const [shelf, setShelf] = useNoted('experiment-shelf', SHELF, {});
  const { rules, seed, sample, throws, event } = state;

  useEffect(() => {
    const { values, problems } = EXPERIMENT_LINK.read();
    const note = device.recall(NOTE);
    const thrown = note ? throwsToLink(stateFromLink(EXPERIMENT_LINK.read(note).values, 0)) : {};
    setState(stateFromLink({ ...values, ...thrown }, randomSeed()));
    setProblems(problems);
    const refresh = (): void => setResults(ourBook.entries('totals'));
    refresh();
    return ourBook.watch(refresh);
  }, []);

  const change = (part: Partial<ExperimentState>): void => {
    const next = { ...state, ...part };
    setState(next);
    EXPERIMENT_LINK.update(choicesToLink(next));
    device.note(NOTE, EXPERIMENT_LINK.query(throwsToLink(next)));
  };

  const outcomes = useMemo(
    () => throwSample(rules, seed, sample, throws),
    [rules, seed, sample, throws],
  );
  const counts = useMemo(() => countTotals(outcomes, rules), [outcomes]);
  const track = useMemo(() => followEvent(outcomes, event, rules), [outcomes, event]);
  const pooled = poolTotals(hasStandardDice(rules) ? results : []);
  const shown = wanted && sum(pooled) > 0;
  const ourTrack = shown
    ? followTallies(
        results.map(({ values }) => values),
        event,
      )
    : undefined;

  return {
    state,
    problems,
    latest: allThrows(rules)[outcomes[throws - 1]!],
    totals: useMemo(
      () => totalsChart(state, counts, shown ? pooled : undefined),
      [state, results, shown],
    ),
    settling: useMemo(() => settlingChart(state, track, ourTrack), [state, results, shown]),
    seen: track.at(-1) ?? { hits: 0, throws: 0 },
    ours: { throws: sum(pooled), shown, seen: ourTrack?.at(-1) },
    showOurs,
    change,
    setRules(next) {
      const changed = changeRules(state, shelf, next);
      setShelf(changed.shelf);
      change(changed.state);
    },
    add: (more) => change({ throws: Math.min(MAX_THROWS, throws + more) }),
    startAgain: () => change({ throws: 0, sample: sample + 1 }),
  };
}
