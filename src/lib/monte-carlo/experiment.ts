import { assertNeed, assertRules, lastPlace, STANDARD_RULES, type RuleSet } from '@lib/rules';

/** What one run is: one player throwing from place `first` until past place `last`. */
export interface Experiment {
  readonly first: number;
  readonly last: number;
  readonly rules: RuleSet;
}

/** Only the dice change the wait for a single number. */
export function waitFor(need: number, rules: RuleSet): Experiment {
  const { goal, dice } = rules;
  assertNeed(need, rules);
  return { first: need, last: need, rules: { ...STANDARD_RULES, goal, ...(dice && { dice }) } };
}

export function wholeClock(rules: RuleSet): Experiment {
  assertRules(rules);
  return { first: 1, last: lastPlace(rules), rules };
}

export function isWholeClock({ first, last }: Experiment): boolean {
  return last > first;
}
