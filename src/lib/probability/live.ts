import { turnOrder, type GameState } from '@lib/engine';
import { winChances } from './win-chances';

/** Each seat's chance of winning a game as it stands. A shared win is split equally. */
export function chancesBySeat(state: GameState): number[] {
  const { rules, places, ending } = state;
  if (ending) {
    return places.map((_, seat) => Number(ending.winners.includes(seat)) / ending.winners.length);
  }
  const order = turnOrder(state);
  const inOrder = order.map((seat) => places[seat]!);
  const chances = winChances(rules, inOrder, state);
  return places.map((_, seat) => chances[order.indexOf(seat)]!);
}
