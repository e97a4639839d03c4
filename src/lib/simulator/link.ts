import { SEEDS } from '@lib/game';
import {
  defineLink,
  either,
  flag,
  oneOf,
  RULE_SETTINGS,
  whole,
  type ValuesOf,
} from '@lib/platform';
import { LIMITS } from '@lib/rules';

export const MAX_RUNS = 10_000_000;

export const SIMULATOR_LINK = defineLink({
  need: either(whole(LIMITS.need), oneOf(['clock'])),
  goal: RULE_SETTINGS.goal,
  double: flag,
  exact: flag,
  after: whole({ min: 0, max: 1000 }),
  seed: whole(SEEDS),
  runs: whole({ min: 1, max: MAX_RUNS }),
});

export type SimulatorValues = ValuesOf<typeof SIMULATOR_LINK.settings>;
