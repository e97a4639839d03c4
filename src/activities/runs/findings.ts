import { throwsDistribution, waitDistribution, type Distribution } from '@lib/probability';
import {
  chooseBins,
  countLongerThan,
  summarise,
  type Bins,
  type Lengths,
  type Summary,
} from '@lib/statistics';
import { hasStandardDice, kitOf } from '@lib/rules';
import { isWholeClock, type Experiment, type Simulation } from '@lib/monte-carlo';
import { joinSentences } from '@lib/language';
import { words } from './words';

const MOST_BINS = 34;

/** The runs so far beside the theory: all that the charts and tables draw on. */
export interface Findings {
  readonly simulation: Simulation;
  readonly whole: boolean;
  readonly lengths: Lengths;
  readonly seen?: Summary;
  readonly exact: Distribution;
  readonly showExact: boolean;
  readonly bins: Bins;
}

export function exactOf(experiment: Experiment): Distribution {
  return isWholeClock(experiment)
    ? throwsDistribution(experiment.rules)
    : waitDistribution(experiment.first, experiment.rules);
}

export function findingsOf(
  simulation: Simulation,
  exact: Distribution,
  showExact: boolean,
): Findings {
  const whole = isWholeClock(simulation.experiment);
  const lengths = [...simulation.lengths];
  const bins = chooseBins(exact, MOST_BINS);
  return { simulation, whole, lengths, seen: summarise(lengths), exact, showExact, bins };
}

/** "Waits for a 12", or "Solo games to 12, one number per throw". */
export function nameExperiment(experiment: Experiment): string {
  const { first, rules } = experiment;
  if (isWholeClock(experiment)) return words.soloGames(rules);
  return words.waits(first, hasStandardDice(rules) ? undefined : kitOf(rules));
}

export function describeRuns({ seen, exact, showExact, bins, lengths }: Findings): string {
  if (!seen) return showExact ? words.expect(exact.mean, exact.median) : words.whatShape;
  if (seen.runs === 1) return words.firstRun(seen.mean);
  const beyond = countLongerThan(lengths, bins.end);
  return joinSentences([
    words.averages(seen.mean, seen.median),
    beyond > 0 ? words.lastBar(beyond, bins.end) : undefined,
  ]);
}
