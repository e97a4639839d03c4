import { SEEDS } from '@lib/engine';
import { RULE_SETTINGS, rulesFromLink } from '@lib/game-link';
import { defineLink, either, flag, linkProblem, oneOf, whole, type Setting } from '@lib/platform';
import { CLOCK_RANGE, highestGoal, kitOf, LIMITS, type RuleSet } from '@lib/rules';
import { words } from './words';

export const MAX_RUNS = 10_000_000;
export const MISSES = { min: 0, max: 100_000 };
export const RACERS = { min: 2, max: LIMITS.players.max };

/** A shorter clock does not stop anyone waiting for a 12, if the dice can make it. */
export function highestNeed(rules: RuleSet): number {
  return Math.max(rules.goal, Math.min(CLOCK_RANGE.max, highestGoal(kitOf(rules))));
}

const need: Setting<number | 'clock'> = {
  ...either(whole({ min: 1, max: LIMITS.goal.max }), oneOf(['clock'])),
  accepts: () => words.accepts.need,
  check(key, values) {
    const highest = highestNeed(rulesFromLink(values));
    return Number(values[key]) > highest
      ? linkProblem(key, words.accepts.needUpTo(highest))
      : undefined;
  },
};

export const SIMULATOR_LINK = defineLink({
  ...RULE_SETTINGS,
  need,
  exact: flag,
  after: whole(MISSES),
  seed: whole(SEEDS),
  runs: whole({ min: 1, max: MAX_RUNS }),
  players: whole(RACERS),
});
