import { ACTIVITIES, PICTURES, SUM_KINDS } from '@lib/classroom';
import { PACES, SEEDS, START_KINDS } from '@lib/game';
import { LIMITS, TOTAL_RANGE, TURN_KINDS } from '@lib/rules';
import { either, flag, oneOf, throwList, whole } from './link-types';

export const MAX_RUNS = 10_000_000;

/** Every setting that a link can carry. People bookmark and print these: add, but never change. */
export const LINK_SETTINGS = {
  // The rule set
  goal: whole(LIMITS.goal),
  double: flag,
  turn: oneOf(TURN_KINDS),
  rounds: either(whole(LIMITS.rounds), oneOf(['none'])),

  // The table
  players: whole({ min: 0, max: LIMITS.players.max }),
  computers: whole({ min: 0, max: LIMITS.players.max }),
  start: oneOf(START_KINDS),
  style: oneOf(['list', 'counter']),
  dice: oneOf(['screen', 'real']),
  read: flag,
  pace: oneOf(PACES),
  throws: throwList,
  seed: whole(SEEDS),

  // The classroom
  activity: oneOf(ACTIVITIES),
  teams: whole(LIMITS.players),
  sums: oneOf(SUM_KINDS),
  picture: oneOf(PICTURES),
  flash: flag,
  total: whole(TOTAL_RANGE),

  // The explorer and the simulator
  need: either(whole(LIMITS.need), oneOf(['clock'])),
  show: throwList,
  view: oneOf(['grid', 'stacks']),
  runs: whole({ min: 1, max: MAX_RUNS }),
  exact: flag,
  after: whole({ min: 0, max: 1000 }),
  pool: oneOf(['totals', 'waits']),

  // Printed sheets
  level: whole({ min: 1, max: 3 }),
};
