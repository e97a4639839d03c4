import { sameRules, STANDARD_RULES } from '@lib/rules';
import { seatsFor, type Seat, type Setup } from './setup';

export const PACES = ['slow', 'steady', 'quick'] as const;
export type Pace = (typeof PACES)[number];

/** All that can be chosen for a game on one device. */
export interface Settings extends Setup {
  /** People throw real dice and tap in the faces. */
  readonly realDice: boolean;
  /** Clock-face style: a counter moves hour by hour. */
  readonly counter: boolean;
  readonly pace: Pace;
  /** The seats as they were before one player chose to go solo. */
  readonly company?: readonly Seat[];
}

export const USUAL_SETTINGS: Settings = {
  rules: STANDARD_RULES,
  seats: seatsFor(1, 1),
  start: 'first',
  realDice: false,
  counter: false,
  pace: 'steady',
};

/** Whether two settings differ only in ways that a game in progress can take on. */
export function sameGame(one: Settings, other: Settings): boolean {
  const kinds = ({ seats }: Settings): string => seats.map(({ kind }) => kind).join();
  return (
    sameRules(one.rules, other.rules) &&
    kinds(one) === kinds(other) &&
    one.start === other.start &&
    one.realDice === other.realDice
  );
}
