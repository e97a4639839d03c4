import { indexOfThrow, throwsTotalling, totalOf, type Face, type Throw } from '@lib/rules';

const clamp = (value: number, min: number, max: number): number =>
  Math.min(max, Math.max(min, value));

/** The cell that a key leads to, or undefined for other keys. The edges stop the move. */
export function moveInGrid({ key, ctrlKey }: KeyboardEvent, dice: Throw): Throw | undefined {
  const [row, column] = dice;
  const moves: Record<string, [number, number]> = {
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    Home: [ctrlKey ? 1 : row, 1],
    End: [ctrlKey ? 6 : row, 6],
  };
  const move = moves[key];
  return move && [clamp(move[0], 1, 6) as Face, clamp(move[1], 1, 6) as Face];
}

/** The same, following the pyramid as it is seen: across by total, and up a stack. */
export function moveInStacks({ key }: KeyboardEvent, dice: Throw): Throw | undefined {
  const total = totalOf(dice);
  const height = throwsTotalling(total).map(indexOfThrow).indexOf(indexOfThrow(dice));
  const moves: Record<string, [number, number]> = {
    ArrowLeft: [total - 1, height],
    ArrowRight: [total + 1, height],
    ArrowUp: [total, height + 1],
    ArrowDown: [total, height - 1],
    Home: [2, 0],
    End: [12, 0],
  };
  const move = moves[key];
  if (!move) return undefined;
  const stack = throwsTotalling(clamp(move[0], 2, 12));
  return stack[clamp(move[1], 0, stack.length - 1)];
}
