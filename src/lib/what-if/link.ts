import { anyKit, GAME_SETTINGS, gameToLink, rulesAskedFor } from '@lib/game-link';
import { defineLink, flag, whole, type ValuesOf } from '@lib/platform';
import { LIMITS, type RuleSet } from '@lib/rules';

/** Unlike other links, this one may hold a clock that cannot be finished: the page explains why. */
export const WHAT_IF_LINK = defineLink({
  game: GAME_SETTINGS.game,
  kit: anyKit,
  back: flag,
  run: flag,
  goal: whole(LIMITS.goal),
  need: whole({ min: 1, max: LIMITS.goal.max }),
});

export interface WhatIf {
  /** Not always playable. */
  readonly rules: RuleSet;
  /** The number that the grid marks. Until one is chosen, it is the goal. */
  readonly need?: number;
}

export function readWhatIf(search: string): { state: WhatIf; problems: string[] } {
  const { values, problems } = WHAT_IF_LINK.read(search);
  return { state: { rules: rulesAskedFor(values), need: values.need }, problems };
}

export function whatIfToLink({ rules, need }: WhatIf): ValuesOf<typeof WHAT_IF_LINK.settings> {
  const { game, kit, back, run, goal } = gameToLink(rules);
  return { game, kit, back, run, goal, need };
}
