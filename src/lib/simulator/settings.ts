import { rulesFromLink, rulesToLink } from '@lib/game-link';
import { unlessUsual } from '@lib/platform';
import { LIMITS, sameRules, STANDARD_RULES, type RuleSet } from '@lib/rules';
import { waitFor, wholeClock, type Experiment } from '@lib/monte-carlo';
import { highestNeed, type SimulatorValues } from './link';

export interface SimulatorSettings {
  readonly need: number | 'clock';
  readonly rules: RuleSet;
  readonly showExact: boolean;
  /** How many race to find whether the game is fair. */
  readonly players: number;
  /** Without it, a number of throws is chosen to suit the wait. */
  readonly after?: number;
  /** Without it, every fresh start has new dice. */
  readonly seed?: number;
}

export const USUAL: SimulatorSettings = {
  need: 12,
  rules: STANDARD_RULES,
  showExact: true,
  players: 2,
};

/** On the projector, the theory waits until it is asked for. */
export function settingsFromLink(values: SimulatorValues, presenting?: boolean): SimulatorSettings {
  const rules = rulesFromLink(values);
  const rulesGiven = values.goal !== undefined || !sameRules(rules, STANDARD_RULES);
  return {
    need: values.need ?? (rulesGiven ? 'clock' : USUAL.need),
    rules,
    showExact: values.exact ?? !presenting,
    players: values.players ?? USUAL.players,
    after: values.after,
    seed: values.seed,
  };
}

export function settingsToLink(settings: SimulatorSettings, presenting?: boolean): SimulatorValues {
  const { need, rules, showExact, players, after, seed } = settings;
  return {
    need,
    ...rulesToLink(rules),
    exact: presenting ? showExact : unlessUsual(showExact, USUAL.showExact),
    players: unlessUsual(players, USUAL.players),
    after,
    seed,
  };
}

/** Other dice may be unable to make the number that was being waited for. */
export function withRules(settings: SimulatorSettings, rules: RuleSet): SimulatorSettings {
  const { need } = settings;
  return { ...settings, rules, need: need === 'clock' ? need : Math.min(need, highestNeed(rules)) };
}

/** Turns and rounds make no difference to how many throws one player needs. */
export function experimentOf({ need, rules }: SimulatorSettings): Experiment {
  return need === 'clock'
    ? wholeClock({ ...rules, turn: 'single', rounds: undefined })
    : waitFor(need, { ...rules, goal: Math.max(need, LIMITS.goal.min) });
}
