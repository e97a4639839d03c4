import { throwsWith, totalOf, totalsWith, type AnyThrow, type Kit } from '@lib/rules';

/** A board is drawn this many units wide, and scales as one picture. */
export const BOARD_WIDTH = 600;

/** With more faces than this, or with three dice, a square has no room to draw its dice. */
const ROOMY_SIDES = 6;

/** The blue die picks the row, the amber the column and the pink the board. One die is one row. */
export interface Square {
  readonly dice: AnyThrow;
  readonly board: number;
  readonly row: number;
  readonly column: number;
  /** In the stacks by total: which stack, and how many throws lie under this one. */
  readonly stack: number;
  readonly level: number;
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface GridLayout {
  /** In reading order, a board at a time. */
  readonly squares: readonly Square[];
  readonly roomy: boolean;
  /** The room for the dice that head the rows and columns, and for the totals under the stacks. */
  readonly head: number;
  readonly height: number;
  boxAt(row: number, column: number): Box;
  stackBoxAt(stack: number, level: number): Box;
}

export function layOut(kit: Kit): GridLayout {
  const [rows = 1, columns = 1, boards = 1] =
    kit.length > 1 ? kit.map(({ length }) => length) : [1, kit[0]!.length];
  const totals = totalsWith(kit);
  const stackHeights = totals.map(() => 0);
  const squares = throwsWith(kit)
    .map((dice, index) => {
      const stack = totalOf(dice) - totals[0]!;
      const spot = Math.floor(index / boards);
      const [row, column] = [Math.floor(spot / columns), spot % columns];
      return { dice, board: index % boards, row, column, stack, level: stackHeights[stack]!++ };
    })
    .sort((one, other) => one.board - other.board);

  const sides = Math.max(rows, columns, 4);
  const roomy = kit.length === 1 || (kit.length === 2 && sides <= ROOMY_SIDES);
  const head = kit.length === 1 ? 0 : roomy ? 48 : BOARD_WIDTH / (sides / 0.7 + 1);
  const width = (BOARD_WIDTH - head) / sides;
  const height = kit.length === 1 ? Math.min(110, 1.5 * width) : roomy ? 456 / sides : width;
  const floor = rows * height;
  const stackWidth = BOARD_WIDTH / totals.length;
  const stackHeight = floor / Math.max(...stackHeights);
  return {
    squares,
    roomy,
    head,
    height: head + floor,
    boxAt: (row, column) => ({ x: head + column * width, y: head + row * height, width, height }),
    stackBoxAt: (stack, level) => ({
      x: stack * stackWidth,
      y: floor - (level + 1) * stackHeight,
      width: stackWidth,
      height: stackHeight,
    }),
  };
}
