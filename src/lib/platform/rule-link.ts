import { LIMITS, STANDARD_RULES, TURN_KINDS, type RuleSet } from '@lib/rules';
import { unlessUsual, type ValuesOf } from './link';
import { either, flag, oneOf, whole } from './link-types';

export const RULE_SETTINGS = {
  goal: whole(LIMITS.goal),
  double: flag,
  turn: oneOf(TURN_KINDS),
  rounds: either(whole(LIMITS.rounds), oneOf(['none'])),
};

export type RuleValues = ValuesOf<typeof RULE_SETTINGS>;

export function rulesFromLink(values: RuleValues, usual: RuleSet = STANDARD_RULES): RuleSet {
  return {
    goal: values.goal ?? usual.goal,
    doubleStep: values.double ?? usual.doubleStep,
    turn: values.turn ?? usual.turn,
    rounds: values.rounds === 'none' ? undefined : (values.rounds ?? usual.rounds),
  };
}

export function rulesToLink(rules: RuleSet): RuleValues {
  return {
    goal: unlessUsual(rules.goal, STANDARD_RULES.goal),
    double: unlessUsual(rules.doubleStep, STANDARD_RULES.doubleStep),
    turn: unlessUsual(rules.turn, STANDARD_RULES.turn),
    rounds: rules.rounds,
  };
}
