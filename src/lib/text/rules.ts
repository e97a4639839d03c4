import {
  CENTENNIAL_RULES,
  hasStandardDice,
  isCentennial,
  isOrdinaryGame,
  kitOf,
  STANDARD_RULES,
  type RuleSet,
  type TurnKind,
} from '@lib/rules';
import { capitalise, countOf } from '@lib/english';
import { describeKit } from './kit';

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
export function nameStepRule({ doubleStep, run }: Pick<RuleSet, 'doubleStep' | 'run'>): string {
  return run ? 'runs' : doubleStep ? 'double step' : 'one number per throw';
}

/** "Centennial", "two 8-sided dice", "one ordinary die, up and back". */
export function nameGame(rules: RuleSet): string {
  if (isCentennial(rules)) return 'Centennial';
  const parts = [describeKit(kitOf(rules)), rules.back && 'up and back', rules.run && 'runs'];
  return parts.filter(Boolean).join(', ');
}

/** "To 6, double step, roll on, 10 rounds", "Two 8-sided dice, to 12 and back, runs", "Centennial". */
export function describeRules(rules: RuleSet): string {
  const course = `to ${rules.goal}${rules.back ? ' and back' : ''}`;
  const game = isCentennial(rules)
    ? [rules.goal === CENTENNIAL_RULES.goal ? 'Centennial' : `Centennial ${course}`]
    : [!hasStandardDice(rules) && describeKit(kitOf(rules)), course, nameStepRule(rules)];
  return withTurns(game, rules);
}

/** For a list, leaving out what is usual: "Round the Clock", "Round the Clock to 6, roll on". */
export function nameRules(rules: RuleSet): string {
  if (!isOrdinaryGame(rules)) return describeRules(rules);
  const goal = rules.goal === STANDARD_RULES.goal ? '' : ` to ${rules.goal}`;
  return withTurns([`Round the Clock${goal}`, rules.doubleStep && nameStepRule(rules)], rules);
}

function withTurns(game: readonly (string | false)[], { turn, rounds }: RuleSet): string {
  const parts = [
    ...game,
    turn !== 'single' && TURN_NAMES[turn].toLowerCase(),
    rounds && countOf(rounds, 'round'),
  ];
  return capitalise(parts.filter(Boolean).join(', '));
}
