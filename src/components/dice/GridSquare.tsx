import type { ComponentChild, JSX } from 'preact';
import type { AnyThrow, Kit, ReadingKind } from '@lib/rules';
import { hasNumerals, PlacedDie } from './Die';
import type { Box } from './grid-layout';

export interface Cell {
  /** What a screen reader says. */
  name: string;
  tone: 'plain' | ReadingKind;
  mark?: 'tick' | 'ticks' | 'cross';
  /** Gives way to the mark where there is no room for both. */
  caption?: string | number;
  hideDice?: boolean;
}

interface Props {
  cell: Cell;
  dice: AnyThrow;
  kit: Kit;
  column: number;
  box: Box;
  /** Side by side, one above the other, or left to the heads of the grid. */
  arrangement: 'across' | 'down' | 'none';
  /** For the card, which is what takes the focus. It holds no text, so its name is all that is said. */
  behaviour?: JSX.SVGAttributes<SVGRectElement>;
}

export const tenths = (value: number): number => Math.round(value * 10) / 10;

/** A tick as wide as a letter of this size, with its middle at `x` and `y`. */
function tickAt(x: number, y: number, size: number): string {
  const strokes = [0.2, 0.2, 0.38, -0.47].map((share) => tenths(share * size));
  return `M${tenths(x - 0.29 * size)} ${tenths(y + 0.03 * size)}l${strokes.join(' ')}`;
}

function crossAt(x: number, y: number, size: number): string {
  const arm = tenths(0.25 * size);
  return `M${tenths(x - arm)} ${tenths(y - arm)}l${2 * arm} ${2 * arm}m0 ${-2 * arm}l${-2 * arm} ${2 * arm}`;
}

/** One throw's card on a board. It is no component, because hundreds are drawn at each change. */
export function drawSquare(props: Props): ComponentChild[] {
  const { cell, dice, kit, column, box, arrangement, behaviour } = props;
  const { tone, mark, hideDice } = cell;
  const small = arrangement === 'none';
  const down = arrangement === 'down';
  const drawn = !small && !hideDice;
  const caption = down || (mark && small) ? undefined : cell.caption;

  // A square with room for dice is drawn round its own middle, so that it can slide into a stack.
  // Small ones paint much faster without a group and a transform each.
  const middle = [box.x + box.width / 2, box.y + box.height / 2] as const;
  const [x, y] = small ? middle : [0, 0];
  const gap = Math.min(5.5, box.width * 0.1);
  const [width, height] = [box.width - gap, box.height - gap];

  const font = drawn ? height * (down ? 0.19 : 0.33) : Math.min(width, height) * 0.56;
  const line = mark || caption !== undefined ? font * 1.15 : 0;
  const die = down
    ? Math.min(width * 0.7, (height - line - 8) / 2)
    : Math.min((width * 0.8) / dice.length, height * (line ? 0.5 : 0.56));
  const offsetOf = (which: number): number => (which - (dice.length - 1) / 2) * die * 1.08;
  const textY = y + (drawn ? (down ? die : die / 2) + font * 0.12 : 0);
  const ticks = mark === 'ticks' ? [-0.22, 0.22] : [0];
  // A letter is about half as wide as it is high, which is near enough to centre a ticked caption.
  const markX =
    caption === undefined
      ? x
      : x - font * (0.25 * String(caption).length + 0.16 * ticks.length - 0.04);

  const card = (
    <rect
      // A card keeps the focus while the marks round it come and go.
      key={column}
      class={`card ${tone}`}
      x={tenths(x - width / 2)}
      y={tenths(y - height / 2)}
      width={tenths(width)}
      height={tenths(height)}
      rx={tenths(gap * 1.8)}
      {...behaviour}
    />
  );
  const markAt = mark === 'cross' ? crossAt : tickAt;
  const tick = mark && (
    <path
      class={`mark ${tone}`}
      d={ticks.map((shift) => markAt(markX + shift * font, textY, font)).join('')}
      stroke-width={tenths(font * 0.135)}
    />
  );
  const words = caption !== undefined && (
    <text
      class={`caption ${tone}`}
      aria-hidden={behaviour && true}
      x={tenths(mark ? x + font * 0.55 : x)}
      y={tenths(textY + font * 0.35)}
      font-size={tenths(font)}
    >
      {caption}
    </text>
  );
  if (small) return [card, tick || words];

  return [
    <g class={`cell ${tone}`} transform={`translate(${middle.map(tenths).join(' ')})`}>
      {card}
      {drawn &&
        dice.map((face, which) => (
          <PlacedDie
            key={which}
            face={face}
            which={which}
            numeral={hasNumerals(kit[which])}
            x={down ? 0 : offsetOf(which)}
            y={(down ? offsetOf(which) : 0) - line / 2}
            size={die}
          />
        ))}
      {tick}
      {words}
    </g>,
  ];
}

/** Marks the chosen square. The pale line under the dark one keeps it clear of a dark card. */
export function Ring({ box }: { box: Box }): JSX.Element {
  const [x, y, width, height] = [box.x, box.y, box.width, box.height].map(tenths);
  const outline = { x, y, width, height, rx: tenths(Math.min(12, box.width * 0.22)) };
  return (
    <g class="chosen">
      <rect {...outline} />
      <rect {...outline} />
    </g>
  );
}
