import {
  allowsDoubleStep,
  CENTENNIAL_RULES,
  fitRules,
  hasStandardDice,
  highestGoal,
  isCentennial,
  isThrowWith,
  kitOf,
  LIMITS,
  STANDARD_RULES,
  TURN_KINDS,
  type AnyThrow,
  type Kit,
  type RuleSet,
  type TurnKind,
} from '@lib/rules';
import { describeKit, nameThrow } from '@lib/text';
import { anyKit, anyThrows } from './dice-settings';
import { linkProblem, unlessUsual, either, flag, oneOf, whole, type Setting } from '@lib/platform';
import { words } from './words';

const GAMES = { standard: STANDARD_RULES, centennial: CENTENNIAL_RULES };

export interface RuleValues {
  game?: keyof typeof GAMES;
  kit?: Kit;
  back?: boolean;
  run?: boolean;
  goal?: number;
  double?: boolean;
  turn?: TurnKind;
  rounds?: number | 'none';
}

/** What a link asks for, which may not be playable. `game` sets the dice, course and goal. */
export function rulesAskedFor(values: RuleValues, usual: RuleSet = STANDARD_RULES): RuleSet {
  const game = values.game ? GAMES[values.game] : usual;
  return {
    goal: values.goal ?? game.goal,
    doubleStep: values.double ?? game.doubleStep,
    turn: values.turn ?? usual.turn,
    rounds: values.rounds === 'none' ? undefined : (values.rounds ?? usual.rounds),
    dice: values.kit ?? game.dice,
    back: values.back ?? game.back,
    run: values.run ?? game.run,
  };
}

/** The nearest playable rules. Reading the link has already said what had to give way. */
export function rulesFromLink(values: RuleValues, usual?: RuleSet): RuleSet {
  return fitRules(rulesAskedFor(values, usual));
}

/** The settings that say what a throw does, without those about turns. */
export function gameToLink(rules: RuleSet): Omit<RuleValues, 'turn' | 'rounds'> {
  const named = isCentennial(rules);
  return {
    game: named ? 'centennial' : undefined,
    kit: named || hasStandardDice(rules) ? undefined : rules.dice,
    back: (!named && rules.back) || undefined,
    run: (!named && rules.run) || undefined,
    goal: unlessUsual(rules.goal, STANDARD_RULES.goal),
    double: unlessUsual(rules.doubleStep, STANDARD_RULES.doubleStep),
  };
}

export function rulesToLink(rules: RuleSet): RuleValues {
  const turn = unlessUsual(rules.turn, STANDARD_RULES.turn);
  return { ...gameToLink(rules), turn, rounds: rules.rounds };
}

const highestFor = (values: RuleValues): number => highestGoal(kitOf(rulesAskedFor(values)));

const kit: Setting<Kit> = {
  ...anyKit,
  check(key, values) {
    const highest = highestFor(values);
    if (highest >= LIMITS.goal.min) return undefined;
    return linkProblem(key, words.accepts.playableKit(LIMITS.goal.min, highest + 1));
  },
};

const goal: Setting<number> = {
  ...whole(LIMITS.goal),
  check(key, values) {
    const highest = highestFor(values);
    if (rulesAskedFor(values).goal <= highest) return undefined;
    return key in values
      ? linkProblem(key, words.accepts.goal(LIMITS.goal.min, highest))
      : words.clockStops(highest);
  },
};

const double: Setting<boolean> = {
  ...flag,
  check(key, values) {
    const rules = rulesAskedFor(values);
    if (!rules.doubleStep || allowsDoubleStep(rules)) return undefined;
    return linkProblem(key, words.accepts.doubleStep);
  },
};

/** In this order, because each is checked against those before it. */
export const GAME_SETTINGS = {
  game: oneOf(['standard', 'centennial']),
  kit,
  back: flag,
  run: flag,
  goal,
  double,
};

export const RULE_SETTINGS = {
  ...GAME_SETTINGS,
  turn: oneOf(TURN_KINDS),
  rounds: either(whole(LIMITS.rounds), oneOf(['none'])),
};

/** Throws of the link's own dice. Declare it after `RULE_SETTINGS`. */
export const throwList: Setting<readonly AnyThrow[]> = {
  ...anyThrows,
  check(key, values) {
    const dice = kitOf(rulesAskedFor(values));
    const throws = values[key] as AnyThrow[] | undefined;
    const stray = throws?.find((each): boolean => !isThrowWith(dice, each));
    return stray && linkProblem(key, words.accepts.throwsOf(describeKit(dice), nameThrow(stray)));
  },
};
