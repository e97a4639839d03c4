import { assertNeed, STANDARD_RULES, type RuleSet } from '@lib/rules';

/** What one run is: one player throwing until they have made `first` to `last`, in order. */
export interface Experiment {
  readonly first: number;
  readonly last: number;
  readonly rules: RuleSet;
}

/** The double step never changes the wait for a single number. */
export function waitFor(need: number): Experiment {
  assertNeed(need, STANDARD_RULES);
  return { first: need, last: need, rules: STANDARD_RULES };
}

export function wholeClock(rules: RuleSet): Experiment {
  assertNeed(1, rules);
  return { first: 1, last: rules.goal, rules };
}

export function isWholeClock({ first, last }: Experiment): boolean {
  return last > first;
}
