import { assertRules, assertWithin, LIMITS, type RuleSet } from '@lib/rules';

export const START_KINDS = ['first', 'high'] as const;
type StartKind = (typeof START_KINDS)[number];

export const SEAT_KINDS = ['person', 'computer'] as const;

export const ANIMALS = ['fox', 'owl', 'frog', 'cat', 'rabbit', 'bear', 'pig', 'panda'] as const;
export type Animal = (typeof ANIMALS)[number];

export interface Seat {
  /** As typed, so possibly blank or the same as another's. See `distinctNames`. */
  readonly name: string;
  readonly kind: (typeof SEAT_KINDS)[number];
  /** This person reads their own dice before the game moves. */
  readonly reads?: boolean;
  /** They read by tapping the dice that count, even where others would give the total. */
  readonly taps?: boolean;
  /** Stands for the player in a young child's game. A computer is drawn as a robot instead. */
  readonly token?: Animal;
}

export interface Setup {
  /** The rules at the start. An event can switch the double step later. */
  readonly rules: RuleSet;
  readonly seats: readonly Seat[];
  readonly start: StartKind;
}

export function assertSetup({ rules, seats, start }: Setup): void {
  assertRules(rules);
  assertWithin('The number of players', seats.length, LIMITS.players);
  if (!START_KINDS.includes(start)) {
    throw new RangeError(`The start must be one of ${START_KINDS.join(', ')}, not ${start}.`);
  }
}

/** Unnamed seats, people first. */
export function seatsFor(people: number, computers: number): Seat[] {
  return Array.from({ length: people + computers }, (_, seat) => ({
    name: '',
    kind: seat < people ? 'person' : 'computer',
  }));
}
