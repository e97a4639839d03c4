import { rulesFromLink, rulesToLink, unlessUsual, type LinkValues } from '@lib/browser';
import { STANDARD_RULES, type RuleSet } from '@lib/rules';
import { waitFor, wholeClock, type Experiment } from '@lib/simulation';

export interface Settings {
  readonly need: number | 'clock';
  /** For the whole clock only. */
  readonly rules: RuleSet;
  readonly showExact: boolean;
  /** Without it, a number of throws is chosen to suit the wait. */
  readonly after?: number;
  /** Without it, every fresh start has new dice. */
  readonly seed?: number;
}

export const USUAL: Settings = { need: 12, rules: STANDARD_RULES, showExact: true };

export const LINK_KEYS = ['need', 'goal', 'double', 'exact', 'after', 'seed', 'runs'] as const;

export function settingsFromLink(values: LinkValues): Settings {
  const rulesGiven = values.goal !== undefined || values.double;
  return {
    need: values.need ?? (rulesGiven ? 'clock' : USUAL.need),
    rules: rulesFromLink(values),
    showExact: values.exact ?? USUAL.showExact,
    after: values.after,
    seed: values.seed,
  };
}

export function settingsToLink({ need, rules, showExact, after, seed }: Settings): LinkValues {
  return {
    need,
    ...rulesToLink(rules),
    exact: unlessUsual(showExact, USUAL.showExact),
    after,
    seed,
  };
}

export function experimentOf({ need, rules }: Settings): Experiment {
  return need === 'clock' ? wholeClock(rules) : waitFor(need);
}
