import { EVENT_SETTINGS } from '@lib/events';
import { SEEDS } from '@lib/engine';
import { RULE_SETTINGS } from '@lib/game-link';
import { defineLink, flag, whole, type ValuesOf } from '@lib/platform';

export const MAX_THROWS = 1_000_000;

export const EXPERIMENT_LINK = defineLink({
  ...RULE_SETTINGS,
  ...EVENT_SETTINGS,
  seed: whole(SEEDS),
  sample: whole({ min: 0, max: 1_000_000 }),
  runs: whole({ min: 1, max: MAX_THROWS }),
  exact: flag,
  relative: flag,
});

export type ExperimentValues = ValuesOf<typeof EXPERIMENT_LINK.settings>;

/** The number says nothing to someone who reads it: the die comes from it as dice come from a seed. */
export const MYSTERY_LINK = defineLink({ mystery: whole(SEEDS) });
