import { rulesFromLink, rulesToLink, unlessUsual } from '@lib/platform';
import { STANDARD_RULES, type RuleSet } from '@lib/rules';
import { waitFor, wholeClock, type Experiment } from '@lib/simulation';
import type { SimulatorValues } from './link';

export interface SimulatorSettings {
  readonly need: number | 'clock';
  /** For the whole clock only. */
  readonly rules: RuleSet;
  readonly showExact: boolean;
  /** Without it, a number of throws is chosen to suit the wait. */
  readonly after?: number;
  /** Without it, every fresh start has new dice. */
  readonly seed?: number;
}

export const USUAL: SimulatorSettings = { need: 12, rules: STANDARD_RULES, showExact: true };

export function settingsFromLink(values: SimulatorValues): SimulatorSettings {
  const rulesGiven = values.goal !== undefined || values.double;
  return {
    need: values.need ?? (rulesGiven ? 'clock' : USUAL.need),
    rules: rulesFromLink(values),
    showExact: values.exact ?? USUAL.showExact,
    after: values.after,
    seed: values.seed,
  };
}

export function settingsToLink({
  need,
  rules,
  showExact,
  after,
  seed,
}: SimulatorSettings): SimulatorValues {
  const { goal, double } = rulesToLink(rules);
  return {
    need,
    goal,
    double,
    exact: unlessUsual(showExact, USUAL.showExact),
    after,
    seed,
  };
}

export function experimentOf({ need, rules }: SimulatorSettings): Experiment {
  return need === 'clock' ? wholeClock(rules) : waitFor(need);
}
