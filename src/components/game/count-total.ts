import type { Match, Move } from '@lib/engine';
import { device } from '@lib/platform';
import { readsOwnDice } from '@lib/game';
import { recordTotal, takeBackTotal, type GameTotal } from '@lib/practice';

function totalFor({ id, settings }: Match, { seat, dice }: Move): Omit<GameTotal, 'right'> {
  const readers = settings.seats.filter((each) => readsOwnDice(each)).length;
  return { game: id, name: settings.seats[seat]!.name, readers, dice };
}

/** Adds a first try at a total to the player's map of facts, where it is known whose that is. */
export function countTotal(match: Match, move: Move, right: boolean, seconds: number): void {
  recordTotal(device, { ...totalFor(match, move), right, seconds });
}

export function uncountTotal(match: Match, move: Move): void {
  takeBackTotal(device, totalFor(match, move));
}
