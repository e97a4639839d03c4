import {
  allowsDoubleStep,
  CENTENNIAL_RULES,
  hasStandardDice,
  highestGoal,
  kitOf,
  LIMITS,
  sameRules,
  type RuleSet,
} from './rule-set';

/**
 * The nearest rules that can be played: the goal comes down to what the dice can finish, the
 * double step goes if it must, and so do dice that make no game at all. Defaults are left out.
 */
export function fitRules(rules: RuleSet): RuleSet {
  const { dice, back, run, ...basics } = rules;
  const ownDice = !hasStandardDice(rules) && highestGoal(kitOf(rules)) >= LIMITS.goal.min;
  const tidy = { ...basics, ...(ownDice && { dice }), ...(back && { back }), ...(run && { run }) };
  return {
    ...tidy,
    goal: Math.min(tidy.goal, highestGoal(kitOf(tidy))),
    doubleStep: tidy.doubleStep && allowsDoubleStep(tidy),
  };
}

/** Centennial's dice and course, whatever the goal, the turn and the rounds. */
export function isCentennial(rules: RuleSet): boolean {
  const { goal, turn, rounds } = rules;
  return sameRules(rules, { ...CENTENNIAL_RULES, goal, turn, rounds });
}

/** Two ordinary dice, once up the clock, with no runs. */
export function isOrdinaryGame(rules: RuleSet): boolean {
  return hasStandardDice(rules) && !rules.back && !rules.run;
}

/** Whether rules keep a game's number of dice or its kind of course, whatever else has changed. */
export function isVariantOf(rules: RuleSet, game: RuleSet): boolean {
  const sameCourse = !rules.back === !game.back && !rules.run === !game.run;
  return sameCourse || kitOf(rules).length === kitOf(game).length;
}
