import type { Square } from './grid-layout';

type Key = Pick<KeyboardEvent, 'key' | 'ctrlKey'>;

/** The square that a key leads to, or undefined for other keys. The edges stop the move. */
export function moveInGrid(
  { key, ctrlKey }: Key,
  from: Square,
  squares: readonly Square[],
): Square | undefined {
  const at = squares.indexOf(from);
  const last = squares.at(-1)!;
  const across = last.column + 1;
  const aBoard = across * (last.row + 1);
  // Up and down carry on into the next board, so the arrows alone reach every throw.
  const moves: Record<string, number> = {
    ArrowLeft: from.column > 0 ? at - 1 : at,
    ArrowRight: from.column < last.column ? at + 1 : at,
    ArrowUp: at - across,
    ArrowDown: at + across,
    Home: ctrlKey ? 0 : at - from.column,
    End: ctrlKey ? squares.length - 1 : at - from.column + last.column,
    ...(last.board > 0 && { PageUp: at - aBoard, PageDown: at + aBoard }),
  };
  return key in moves ? (squares[moves[key]!] ?? from) : undefined;
}

/** The same, following the pyramid as it is seen: across by total, and up a stack. */
export function moveInStacks(
  { key }: Key,
  from: Square,
  squares: readonly Square[],
): Square | undefined {
  const stacks = [...new Set(squares.map(({ stack }) => stack))].sort((one, other) => one - other);
  const at = stacks.indexOf(from.stack);
  const moves: Record<string, [number, number]> = {
    ArrowLeft: [at - 1, from.level],
    ArrowRight: [at + 1, from.level],
    ArrowUp: [at, from.level + 1],
    ArrowDown: [at, from.level - 1],
    Home: [0, 0],
    End: [stacks.length - 1, 0],
  };
  const move = moves[key];
  if (!move) return undefined;
  const reached = squares.filter(
    ({ stack, level }) => stack === stacks[move[0]] && level <= move[1],
  );
  return reached.at(-1) ?? from;
}
