import { assertThrow, isHit, readThrow, totalOf, turnContinues, type Throw } from '@lib/rules';
import type { Setup } from './setup';
import { startGame, type GameEvent, type GameState, type LogEntry } from './state';

/** The state after one more event. Dice are thrown elsewhere, so this is pure. */
export function applyEvent(state: GameState, event: GameEvent): GameState {
  if (state.ending) throw new RangeError('The game is over, so nothing more can happen in it.');
  switch (event.type) {
    case 'throw':
      return state.opening ? throwToStart(state, event.dice) : move(state, event.dice);
    case 'rule':
      return { ...logged(state, event), rules: { ...state.rules, doubleStep: event.doubleStep } };
    case 'stop':
      return {
        ...logged(state, event),
        opening: undefined,
        ending: { reason: 'stopped', winners: highestOf(state.needs) },
      };
  }
}

export function replay(setup: Setup, events: readonly GameEvent[]): GameState {
  return events.reduce(applyEvent, startGame(setup));
}

function logged(state: GameState, entry: LogEntry): GameState {
  return { ...state, log: [...state.log, entry] };
}

function highestOf(values: readonly number[]): number[] {
  const highest = Math.max(...values);
  return values.flatMap((value, index) => (value === highest ? [index] : []));
}

function throwToStart(state: GameState, dice: Throw): GameState {
  assertThrow(dice);
  const { seats } = state.opening!;
  const totals = [...state.opening!.totals, totalOf(dice)];
  const entry = { type: 'opening', seat: state.seat, dice } as const;
  if (totals.length < seats.length) {
    return { ...logged(state, entry), seat: seats[totals.length]!, opening: { seats, totals } };
  }
  const highest = highestOf(totals).map((index) => seats[index]!);
  return {
    ...logged(state, { ...entry, highest }),
    seat: highest[0]!,
    opening: highest.length > 1 ? { seats: highest, totals: [] } : undefined,
  };
}

function move(state: GameState, dice: Throw): GameState {
  const { rules, seat } = state;
  const need = state.needs[seat]!;
  const reading = readThrow(need, dice, rules);
  const needs = state.needs.map((old, index) =>
    index === seat ? old + reading.gained.length : old,
  );
  const moved = {
    ...logged(state, { type: 'move', seat, dice, need, rules, reading }),
    needs,
    throwsTaken: state.throwsTaken + 1,
  };
  if (needs[seat]! > rules.goal) return { ...moved, ending: { reason: 'goal', winners: [seat] } };
  if (turnContinues(rules.turn, isHit(reading), moved.throwsTaken)) return moved;

  const turnsTaken = state.turnsTaken + 1;
  const outOfRounds = turnsTaken === (rules.rounds ?? Infinity) * needs.length;
  return {
    ...moved,
    seat: (seat + 1) % needs.length,
    throwsTaken: 0,
    turnsTaken,
    ending: outOfRounds ? { reason: 'rounds', winners: highestOf(needs) } : undefined,
  };
}
