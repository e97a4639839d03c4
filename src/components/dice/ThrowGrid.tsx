import type { ComponentChild, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { indexAmong, kitOf, type AnyThrow, type RuleSet } from '@lib/rules';
import { nameDie } from '@lib/text';
import { Die, hasNumerals } from './Die';
import { moveInGrid, moveInStacks } from './grid-keys';
import { BOARD_WIDTH, layOut, type Box, type Square } from './grid-layout';
import { GridHeads } from './GridHeads';
import { drawSquare, Ring, tenths, type Cell } from './GridSquare';
import { words } from './words';

export type { Cell };

/** Three dice with more throws, or wider boards, than three ordinary ones show a board at a time. */
const MOST_SIDES_AT_ONCE = 6;

interface Props {
  label: string;
  /** Says which dice to lay out. */
  rules: Pick<RuleSet, 'dice'>;
  describe(dice: AnyThrow): Cell;
  selected?: AnyThrow;
  /** A cell was clicked, or Enter or Space pressed on it. Without this the grid is a picture. */
  onChoose?(dice: AnyThrow): void;
  /** The arrow keys moved to a cell. */
  onMove?(dice: AnyThrow): void;
  /** Another board was asked for, at this throw. By default that chooses it. */
  onBoard?(dice: AnyThrow): void;
  /** Slides the throws of two dice into stacks by total. */
  stacked?: boolean;
}

/** Every throw: a row for each face of the blue die, a column for the amber, a board for the pink. */
export function ThrowGrid(props: Props): JSX.Element {
  const { label, rules, describe, selected, onChoose, onMove, onBoard = onChoose, stacked } = props;
  const root = useRef<HTMLDivElement>(null);
  const kit = kitOf(rules);
  const layout = useMemo(() => layOut(kit), [kit]);
  const { squares } = layout;
  const chosen =
    selected &&
    squares[
      indexAmong(
        squares.map(({ dice }) => dice),
        selected,
      )
    ];
  const current = chosen ?? squares[0]!;
  const third = kit[2];
  const oneAtATime = third && kit.some((die) => die.length > MOST_SIDES_AT_ONCE);
  const boards = third && !oneAtATime ? [...third.keys()] : [current.board];
  const fitsDice = layout.roomy && (!stacked || layout.stackBoxAt(0, 0).width > 35);

  const shown = squares.filter(({ board }) => boards.includes(board));
  const cards = (): SVGElement[] => [...root.current!.querySelectorAll<SVGElement>('.card')];
  const squareAt = ({ target }: Event): Square | undefined =>
    shown[cards().indexOf(target as SVGElement)];

  const onClick = (event: MouseEvent): void => {
    const square = squareAt(event);
    if (square) onChoose?.(square.dice);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const square = squareAt(event);
    if (!square) return;
    const target = (stacked ? moveInStacks : moveInGrid)(event, square, squares);
    if (target) {
      // A board that is not yet on show will be drawn with the same cards.
      cards()[squares.indexOf(target) % shown.length]!.focus();
      onMove?.(target.dice);
    } else if (event.key === 'Enter' || event.key === ' ') onChoose?.(square.dice);
    else return;
    event.preventDefault();
  };

  const boxOf = ({ row, column, stack, level }: Square): Box =>
    stacked ? layout.stackBoxAt(stack, level) : layout.boxAt(row, column);
  const thirdDie = (board: number): JSX.Element => (
    <Die face={third![board]} which={2} numeral={hasNumerals(third)} />
  );

  const draw = (square: Square): ComponentChild[] => {
    const cell = describe(square.dice);
    return drawSquare({
      cell,
      dice: square.dice,
      kit,
      column: square.column,
      box: boxOf(square),
      arrangement: !fitsDice ? 'none' : stacked ? 'down' : 'across',
      behaviour: onChoose && {
        role: 'gridcell',
        'aria-label': cell.name,
        'aria-selected': square === chosen,
        // In SVG, attribute names keep their case.
        tabindex: square === current ? 0 : -1,
      },
    });
  };

  const rowsOf = (board: number): Square[][] => {
    const rows: Square[][] = [];
    for (const square of shown) if (square.board === board) (rows[square.row] ??= []).push(square);
    return rows;
  };

  return (
    <div
      ref={root}
      class={boards.length > 1 ? 'throw-grid several' : 'throw-grid'}
      data-picture={label}
    >
      {oneAtATime && onBoard && (
        <div class="board-choice screen-only" role="group" aria-label={words.grid.onShow}>
          {third.map((face, board) => (
            <button
              key={board}
              type="button"
              aria-label={words.grid.showFor(face)}
              aria-pressed={board === current.board}
              onClick={() => onBoard(squares[board * shown.length + shown.indexOf(current)]!.dice)}
            >
              {thirdDie(board)}
            </button>
          ))}
        </div>
      )}
      {boards.map((board, slot) => (
        <div key={slot}>
          {third && (
            <p class="board-name" aria-hidden="true">
              {thirdDie(board)} {nameDie(2)}: {third[board]}
            </p>
          )}
          <svg
            class="board"
            viewBox={`0 0 ${BOARD_WIDTH} ${tenths(layout.height)}`}
            preserveAspectRatio="xMinYMin"
            role={onChoose ? 'grid' : 'img'}
            aria-label={third ? `${label}. ${nameDie(2)}: ${third[board]}` : label}
            onClick={onClick}
            onKeyDown={onKeyDown}
          >
            <GridHeads kit={kit} layout={layout} stacked={stacked} />
            {rowsOf(board).map((row, index) => (
              <g key={index} role={onChoose && 'row'}>
                {row.flatMap(draw)}
              </g>
            ))}
            {chosen?.board === board && <Ring box={boxOf(chosen)} />}
          </svg>
        </div>
      ))}
    </div>
  );
}
