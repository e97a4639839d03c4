import type { Move, Settings } from '@lib/game';
import { device } from '@lib/platform';
import { readsOwnDice } from '@lib/play';
import { recordTotal, takeBackTotal, type GameTotal } from '@lib/practice';

function totalFor(
  settings: Settings,
  { seat, dice }: Move,
): Pick<GameTotal, 'name' | 'readers' | 'dice'> {
  const readers = settings.seats.filter((each) => readsOwnDice(settings, each)).length;
  return { name: settings.seats[seat]!.name, readers, dice };
}

/** Adds a first try at a total to the player's map of facts, where it is known whose that is. */
export function countTotal(settings: Settings, move: Move, right: boolean, seconds: number): void {
  recordTotal(device, { ...totalFor(settings, move), right, seconds });
}

export function uncountTotal(settings: Settings, move: Move): void {
  takeBackTotal(device, totalFor(settings, move));
}
