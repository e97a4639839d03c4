import type { Move, Settings } from '@lib/game';
import { device } from '@lib/platform';
import { readsOwnDice } from '@lib/play';
import { recordTotal } from '@lib/practice';

/** Adds a first try at a total to the player's map of facts, where it is known whose that is. */
export function countTotal(
  settings: Settings,
  { seat, dice }: Move,
  right: boolean,
  seconds: number,
): void {
  const readers = settings.seats.filter((each) => readsOwnDice(settings, each)).length;
  recordTotal(device, { name: settings.seats[seat]!.name, readers, dice, right, seconds });
}
