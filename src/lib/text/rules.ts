import {
  CENTENNIAL_RULES,
  hasStandardDice,
  isCentennial,
  isOrdinaryGame,
  kitOf,
  STANDARD_RULES,
  type RuleSet,
} from '@lib/rules';
import { describeKit } from './kit';
import { textWords, type RulesMentioned, type StepRule } from './words';

export function stepRuleOf({ doubleStep, run }: Pick<RuleSet, 'doubleStep' | 'run'>): StepRule {
  return run ? 'run' : doubleStep ? 'doubleStep' : 'single';
}

/** The rule that a figure belongs to. */
export function nameStepRule(rules: Pick<RuleSet, 'doubleStep' | 'run'>): string {
  return textWords.rules.steps[stepRuleOf(rules)];
}

/** "Centennial", "two 8-sided dice", "one ordinary die, up and back". */
export function nameGame(rules: RuleSet): string {
  if (isCentennial(rules)) return textWords.rules.games.centennial;
  return textWords.rules.otherGame(describeKit(kitOf(rules)), !!rules.back, !!rules.run);
}

/** "To 6, double step, roll on, 10 rounds", "Two 8-sided dice, to 12 and back, runs", "Centennial". */
export function describeRules(rules: RuleSet): string {
  if (isCentennial(rules)) {
    const course = rules.goal === CENTENNIAL_RULES.goal ? undefined : rules;
    return withTurns({ game: 'centennial', course }, rules);
  }
  const dice = hasStandardDice(rules) ? undefined : describeKit(kitOf(rules));
  return withTurns({ dice, course: rules, step: stepRuleOf(rules) }, rules);
}

/** For a list, leaving out what is usual: "Round the Clock", "Round the Clock to 6, roll on". */
export function nameRules(rules: RuleSet): string {
  if (!isOrdinaryGame(rules)) return describeRules(rules);
  const course = rules.goal === STANDARD_RULES.goal ? undefined : rules;
  const step = rules.doubleStep ? 'doubleStep' : undefined;
  return withTurns({ game: 'clock', course, step }, rules);
}

function withTurns(game: RulesMentioned, { turn, rounds }: RuleSet): string {
  return textWords.rules.summary({ ...game, turn: turn === 'single' ? undefined : turn, rounds });
}
