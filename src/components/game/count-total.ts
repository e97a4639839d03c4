import type { Match, Move } from '@lib/engine';
import { device } from '@lib/platform';
import { readsOwnDice } from '@lib/game';
import type { GameTotal } from '@lib/practice';

/** Fetched as soon as a game has a player who reads the dice. A game goes on without it. */
export const loadRecords = (): Promise<typeof import('./totals-kept') | undefined> =>
  import('./totals-kept').catch(() => undefined);

function totalFor({ id, settings }: Match, { seat, dice }: Move): Omit<GameTotal, 'right'> {
  const readers = settings.seats.filter((each) => readsOwnDice(each)).length;
  return { game: id, name: settings.seats[seat]!.name, readers, dice };
}

/** Adds a first try at a total to the player's map of facts, where it is known whose that is. */
export function countTotal(match: Match, move: Move, right: boolean, seconds: number): void {
  const total = { ...totalFor(match, move), right, seconds };
  loadRecords().then((records) => records?.recordTotal(device, total));
}

export function uncountTotal(match: Match, move: Move): void {
  loadRecords().then((records) => records?.takeBackTotal(device, totalFor(match, move)));
}
