import {
  assertRules,
  assertThrow,
  hasFinished,
  isHit,
  needAt,
  readThrow,
  totalOf,
  turnContinues,
  type AnyThrow,
} from '@lib/rules';
import type { Setup } from './setup';
import { startGame, type GameEvent, type GameState, type LogEntry } from './state';

/** A state without its log, which no rule looks at. */
type Position = Omit<GameState, 'log'>;

/** What an event leads to, and what it meant. */
type Step = readonly [Position, LogEntry];

/** The state after one more event. Dice are thrown elsewhere, so this is pure. */
export function applyEvent(state: GameState, event: GameEvent): GameState {
  return applyEvents(state, [event]);
}

/** The log is copied once, however many events there are. */
export function applyEvents(state: GameState, events: readonly GameEvent[]): GameState {
  const log = state.log.slice();
  let position: Position = state;
  for (const event of events) {
    const [next, entry] = step(position, event);
    position = next;
    log.push(entry);
  }
  return { ...position, log };
}

export function replay(setup: Setup, events: readonly GameEvent[]): GameState {
  return applyEvents(startGame(setup), events);
}

function step(position: Position, event: GameEvent): Step {
  if (position.ending) throw new RangeError('The game is over, so nothing more can happen in it.');
  switch (event.type) {
    case 'throw': {
      const thrown = { ...position, throws: position.throws + 1 };
      return position.opening ? throwToStart(thrown, event.dice) : move(thrown, event.dice);
    }
    case 'rule': {
      const rules = { ...position.rules, doubleStep: event.doubleStep };
      assertRules(rules);
      return [{ ...position, rules }, event];
    }
    case 'stop': {
      const ending = { reason: 'stopped', winners: highestOf(position.places) } as const;
      return [{ ...position, opening: undefined, ending }, event];
    }
  }
}

function highestOf(values: readonly number[]): number[] {
  const highest = Math.max(...values);
  return values.flatMap((value, index) => (value === highest ? [index] : []));
}

function throwToStart(position: Position, dice: AnyThrow): Step {
  assertThrow(dice, position.rules);
  const { seats } = position.opening!;
  const totals = [...position.opening!.totals, totalOf(dice)];
  const entry = { type: 'opening', seat: position.seat, dice } as const;
  if (totals.length < seats.length) {
    return [{ ...position, seat: seats[totals.length]!, opening: { seats, totals } }, entry];
  }
  const highest = highestOf(totals).map((index) => seats[index]!);
  const opening = highest.length > 1 ? { seats: highest, totals: [] } : undefined;
  return [
    { ...position, seat: highest[0]!, opening },
    { ...entry, highest },
  ];
}

function move(position: Position, dice: AnyThrow): Step {
  const { rules, seat } = position;
  const place = position.places[seat]!;
  const reading = readThrow(place, dice, rules);
  const thrown = { ...position, throwsTaken: position.throwsTaken + 1 };
  const moved = advance(thrown, seat, reading.gained.length);
  const goesOn = moved.ending || turnContinues(rules.turn, isHit(reading), moved.throwsTaken);
  const entry = {
    type: 'move',
    seat,
    dice,
    place,
    need: needAt(place, rules),
    rules,
    reading,
  } as const;
  return [goesOn ? moved : passDice(moved), entry];
}

/** Moves any seat on, whoever has the dice. Finishing ends the game at once. */
function advance(position: Position, seat: number, gain: number): Position {
  const { rules } = position;
  const places = position.places.map((place, each) => (each === seat ? place + gain : place));
  const moved = { ...position, places, needs: places.map((place) => needAt(place, rules)) };
  return hasFinished(places[seat]!, rules)
    ? { ...moved, ending: { reason: 'goal', winners: [seat] } }
    : moved;
}

function passDice(position: Position): Position {
  const { rules, places, seat } = position;
  const turnsTaken = position.turnsTaken + 1;
  const outOfRounds = turnsTaken === (rules.rounds ?? Infinity) * places.length;
  return {
    ...position,
    seat: (seat + 1) % places.length,
    throwsTaken: 0,
    turnsTaken,
    ending: outOfRounds ? { reason: 'rounds', winners: highestOf(places) } : undefined,
  };
}
