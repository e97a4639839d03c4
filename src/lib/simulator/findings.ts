import { throwsDistribution, waitDistribution, type Distribution } from '@lib/probability';
import {
  chooseBins,
  countLongerThan,
  summarise,
  type Bins,
  type Lengths,
  type Summary,
} from '@lib/statistics';
import { hasStandardDice, isOrdinaryGame, kitOf } from '@lib/rules';
import { isWholeClock, type Experiment, type Simulation } from '@lib/monte-carlo';
import { formatNumber, formatShort } from '@lib/language';
import { aNumber, countOf } from '@lib/english';
import { describeKit, describeRules } from '@lib/text';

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
  const dice = hasStandardDice(rules) ? '' : `, with ${describeKit(kitOf(rules))}`;
  if (!isWholeClock(experiment)) return `Waits for ${aNumber(first)}${dice}`;
  return `Solo games${isOrdinaryGame(rules) ? ' ' : ': '}${describeRules(rules).replace(/^(To|One|Two|Three)/, (word) => word.toLowerCase())}`;
}

export function askAbout(experiment: Experiment): string {
  return isWholeClock(experiment)
    ? 'How long is a whole game?'
    : `How long until ${aNumber(experiment.first)}?`;
}

export function describeRuns({ seen, exact, showExact, bins, lengths }: Findings): string {
  if (seen?.runs === 1) return `The first run took ${countOf(seen.mean, 'throw')}. Will the next?`;
  if (seen) {
    const beyond = countLongerThan(lengths, bins.end);
    const tail =
      beyond > 0
        ? ` The last bar holds the ${formatNumber(beyond)} that took over ${formatNumber(bins.end)}.`
        : '';
    return `The mean was ${countOf(seen.mean, 'throw')}, and half were over within ${formatShort(seen.median)}.${tail}`;
  }
  return showExact
    ? `The line is what to expect: a mean of ${formatShort(exact.mean)} throws, with half over within ${formatNumber(exact.median)}.`
    : 'What shape will the bars make? Where will the tallest be?';
}
