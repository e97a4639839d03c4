import type { RuleSet, TurnKind } from '@lib/rules';
import { capitalise, countOf } from './format';

export const TURN_NAMES: Record<TurnKind, string> = {
  single: 'One throw',
  rollOn: 'Roll on',
  three: 'Three throws',
};

export const TURN_RULES: Record<TurnKind, string> = {
  single: 'A turn is one throw.',
  rollOn: 'A hit earns another throw.',
  three: 'A turn is three throws.',
};

/** The rule that a figure belongs to. */
export function nameStepRule({ doubleStep }: Pick<RuleSet, 'doubleStep'>): string {
  return doubleStep ? 'double step' : 'one number per throw';
}

/** "To 6, double step, roll on, 10 rounds". */
export function describeRules(rules: RuleSet): string {
  const parts = [
    `to ${rules.goal}`,
    nameStepRule(rules),
    rules.turn !== 'single' && TURN_NAMES[rules.turn].toLowerCase(),
    rules.rounds && countOf(rules.rounds, 'round'),
  ];
  return capitalise(parts.filter(Boolean).join(', '));
}
