import { GAME_SETTINGS } from '@lib/game-link';
import { defineLink, whole } from '@lib/platform';
import { LIMITS } from '@lib/rules';

export const PLAN_LIMITS = { minutes: { min: 1, max: 600 }, seconds: { min: 1, max: 300 } };

export const PLANNER_LINK = defineLink({
  ...GAME_SETTINGS,
  // A game on the same page may seat no people at all.
  players: whole({ min: 0, max: LIMITS.players.max }),
  minutes: whole(PLAN_LIMITS.minutes),
  seconds: whole(PLAN_LIMITS.seconds),
});
