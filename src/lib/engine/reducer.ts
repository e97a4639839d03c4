import {
  assertRules,
  assertThrow,
  assertWithin,
  hasFinished,
  isHit,
  makingsOf,
  needAt,
  readingFor,
  readThrow,
  totalOf,
  turnContinues,
  type AnyThrow,
} from '@lib/rules';
import type { Setup } from './setup';
import {
  needOf,
  startGame,
  type GameEvent,
  type GameState,
  type LogEntry,
  type Move,
} from './state';

/** A state without its log, which no rule looks at. */
type Position = Omit<GameState, 'log'>;

/** What an event leads to, and what it meant. */
type Step = readonly [Position, LogEntry];

/** The state after one more event. Dice are thrown elsewhere, so this is pure. */
export function applyEvent(state: GameState, event: GameEvent): GameState {
  return applyEvents(state, [event]);
}

/** The log is copied once, however many events there are. */
function applyEvents(state: GameState, events: readonly GameEvent[]): GameState {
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

function step({ claimable, ...position }: Position, event: GameEvent): Step {
  // Even the last throw of the last round can be claimed from.
  if (event.type === 'claim') return claim(position, event.seat, claimable);
  if (position.ending) throw new RangeError('The game is over, so nothing more can happen in it.');
  switch (event.type) {
    case 'throw': {
      const thrown = { ...position, throws: position.throws + 1 };
      return position.opening
        ? throwToStart(thrown, event.dice)
        : move(thrown, event.dice, event.took);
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

function move(position: Position, dice: AnyThrow, took?: number): Step {
  const { rules, seat } = position;
  const place = position.places[seat]!;
  const whole = readThrow(place, dice, rules);
  const most = whole.gained.length;
  if (took !== undefined)
    assertWithin('The numbers taken', took, { min: rules.run ? 0 : most, max: most });
  const reading = took === undefined ? whole : readingFor(place, dice, rules, took);
  const overlooked = took === undefined ? undefined : makingsOf(whole, dice)[took];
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
  const after = goesOn ? moved : passDice(moved);
  if (!overlooked) return [after, entry];
  const claimable = { ...entry, overlooked };
  return [{ ...after, claimable }, claimable];
}

function claim(position: Position, seat: number, move?: Move): Step {
  if (!move || seat === move.seat || needOf(position, seat) !== move.overlooked!.number) {
    throw new RangeError('Only an opponent who needs a number just overlooked can claim it.');
  }
  const moved = advance(position, seat, 1);
  const recount = moved.ending?.reason === 'rounds';
  return [
    recount ? { ...moved, ending: { reason: 'rounds', winners: highestOf(moved.places) } } : moved,
    { type: 'claim', seat, place: position.places[seat]!, move },
  ];
}

/** Moves any seat on, whoever has the dice. Finishing ends the game at once. */
function advance(position: Position, seat: number, gain: number): Position {
  const { rules } = position;
  const places = position.places.map((place, each) => (each === seat ? place + gain : place));
  const moved = { ...position, places };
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
