import {
  CLOCK_NUMBERS,
  lastIndexWhere,
  needAt,
  scoreAt,
  type AnyThrow,
  type Course,
  type Making,
  type Reading,
  type RuleSet,
} from '@lib/rules';
import { assertSetup, type Setup } from './setup';

/** A game is its set-up and a list of these. Everything else comes from replaying them. */
export type GameEvent =
  /** `took` is how many numbers of a run the thrower saw, if they stopped short. */
  | { readonly type: 'throw'; readonly dice: AnyThrow; readonly took?: number }
  | { readonly type: 'claim'; readonly seat: number }
  | { readonly type: 'rule'; readonly doubleStep: boolean }
  | { readonly type: 'stop' };

export interface Move {
  readonly type: 'move';
  readonly seat: number;
  readonly dice: AnyThrow;
  /** Where the player stood before the throw, and the number needed there. */
  readonly place: number;
  readonly need: number;
  /** The rules in force for this throw. */
  readonly rules: RuleSet;
  readonly reading: Reading;
  /** The next number, which the dice made but the thrower did not see. */
  readonly overlooked?: Making;
}

/** An opponent takes the number that a move overlooked. */
export interface Claim {
  readonly type: 'claim';
  readonly seat: number;
  readonly place: number;
  readonly move: Move;
}

export interface OpeningThrow {
  readonly type: 'opening';
  readonly seat: number;
  readonly dice: AnyThrow;
  /** Once all have thrown, the seats with the highest total: one starts, several throw again. */
  readonly highest?: readonly number[];
}

/** What an event meant. The log has one entry for each event. */
export type LogEntry =
  Move | OpeningThrow | Claim | Exclude<GameEvent, { type: 'throw' | 'claim' }>;

export interface Ending {
  readonly reason: 'goal' | 'rounds' | 'stopped';
  readonly winners: readonly number[];
}

export interface GameState {
  readonly rules: RuleSet;
  /** By seat: how far along the course each player is, from 1. */
  readonly places: readonly number[];
  /** The seat to throw next. */
  readonly seat: number;
  /** While throwing to see who starts: the seats still in it, and their totals so far. */
  readonly opening?: { readonly seats: readonly number[]; readonly totals: readonly number[] };
  /** Throws in the whole game, opening throws included: the index of the next in its dice. */
  readonly throws: number;
  /** Throws taken in the current turn. */
  readonly throwsTaken: number;
  /** Turns completed, by all the players together. */
  readonly turnsTaken: number;
  readonly ending?: Ending;
  /** The last event, while a number that it overlooked can be claimed. */
  readonly claimable?: Move;
  readonly log: readonly LogEntry[];
}

export function startGame(setup: Setup): GameState {
  assertSetup(setup);
  const { rules, seats, start } = setup;
  const contested = start === 'high' && seats.length > 1;
  return {
    rules,
    places: seats.map(() => 1),
    seat: 0,
    opening: contested ? { seats: seats.map((_, seat) => seat), totals: [] } : undefined,
    throws: 0,
    throwsTaken: 0,
    turnsTaken: 0,
    log: [],
  };
}

export function isThrown(entry: LogEntry): entry is Move | OpeningThrow {
  return entry.type === 'move' || entry.type === 'opening';
}

/** Something that one seat did. */
export type Play = Move | OpeningThrow | Claim;

export function lastPlayOf({ log }: GameState, seat: number): Play | undefined {
  return log[lastIndexWhere(log, (entry) => 'seat' in entry && entry.seat === seat)] as Play;
}

export function lastThrowOf({ log }: GameState): Move | OpeningThrow | undefined {
  return log[lastIndexWhere(log, isThrown)] as Move | OpeningThrow;
}

/** The number that a seat needs. Whoever has finished needs one more than the goal. */
export function needOf(
  { places, rules }: Pick<GameState, 'places' | 'rules'>,
  seat: number,
): number {
  return needAt(places[seat]!, rules);
}

/** The hour that a counter stands on, for a player at this place. It starts at the top. */
export function hourAt(place: number, course: Course): number {
  return place === 1 ? Math.max(course.goal, CLOCK_NUMBERS.length) : needAt(place - 1, course);
}

/** How many numbers a seat has made. */
export function scoreOf({ places }: GameState, seat: number): number {
  return scoreAt(places[seat]!);
}

/** The throws of the race itself, for one seat or for all. */
export function movesOf({ log }: GameState, seat?: number): Move[] {
  return log.filter(
    (entry): entry is Move => entry.type === 'move' && (seat === undefined || entry.seat === seat),
  );
}

/** The round being played, from 1. */
export function roundOf({ turnsTaken, places, rules }: GameState): number {
  return Math.min(Math.floor(turnsTaken / places.length) + 1, rules.rounds ?? Infinity);
}

/** The seats in the order that they will throw. */
export function turnOrder({ places, seat }: GameState): number[] {
  return places.map((_, offset) => (seat + offset) % places.length);
}
