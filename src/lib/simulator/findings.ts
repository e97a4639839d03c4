import { throwsDistribution, waitDistribution, type Distribution } from '@lib/probability';
import { chooseBins, summarise, type Bins, type Lengths, type Summary } from '@lib/statistics';
import { isWholeClock, type Experiment, type Simulation } from '@lib/simulation';
import { aNumber, nameStepRule } from '@lib/text';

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
    : waitDistribution(experiment.first);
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
  return isWholeClock(experiment)
    ? `Solo games to ${experiment.last}, ${nameStepRule(experiment.rules)}`
    : `Waits for ${aNumber(experiment.first)}`;
}
