// Company for the long wait at the end of the clock. It must never suggest that a number is due.
import { movesOf, type GameState, type Move } from '@lib/engine';
import { hitChance } from '@lib/probability';
import { isHit, totalOf } from '@lib/rules';
import { words } from './words';

/** With two ordinary dice, the 10, the 11 and the 12. */
const RARE = 0.1;
const MISSES_TO_A_WAIT = 3;
const REMARK_EVERY = 10;

/** How many throws in a row a player has spent on a rare number, counting their latest. */
function triesOf(state: GameState, { seat, place, need, rules }: Move): number {
  if (hitChance(need, rules) > RARE) return 0;
  return movesOf(state, seat).filter((move) => move.place === place).length;
}

/** The tries that a seat has missed, once they amount to a wait. */
export function waitOf(state: GameState, seat: number): number | undefined {
  const last = movesOf(state, seat).at(-1);
  const tries = last && last.place === state.places[seat] ? triesOf(state, last) : 0;
  return tries >= MISSES_TO_A_WAIT ? tries : undefined;
}

/** Something to say about the latest throw, if it came close, or marks or ends a long wait. */
export function remarkOnWait(state: GameState, move: Move): string | undefined {
  const { need, dice, rules, reading, overlooked } = move;
  const tries = overlooked ? 0 : triesOf(state, move);
  const { waiting } = words;
  if (isHit(reading)) return tries >= REMARK_EVERY ? waiting.atLast(tries) : undefined;
  if (tries === 0) return undefined;
  if (tries % REMARK_EVERY === 0) return waiting.rare(need, Math.round(1 / hitChance(need, rules)));
  return Math.abs(totalOf(dice) - need) === 1 ? waiting.close(totalOf(dice)) : undefined;
}
