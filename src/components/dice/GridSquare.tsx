import type { JSX } from 'preact';
import { ICON_PATHS } from '@components/ui/Icon';
import type { AnyThrow, Kit, ReadingKind } from '@lib/rules';
import { hasNumerals, PlacedDie } from './Die';
import type { Box } from './grid-layout';

export interface Cell {
  /** What a screen reader says. */
  name: string;
  tone: 'plain' | ReadingKind;
  mark?: 'tick' | 'ticks';
  /** Gives way to the mark where there is no room for both. */
  caption?: string | number;
  hideDice?: boolean;
}

interface Props {
  cell: Cell;
  dice: AnyThrow;
  kit: Kit;
  box: Box;
  /** Side by side, one above the other, or left to the heads of the grid. */
  arrangement: 'across' | 'down' | 'none';
  /** For the card, which is what takes the focus. It holds no text, so its name is all that is said. */
  behaviour?: JSX.SVGAttributes<SVGRectElement>;
}

export const tenths = (value: number): number => Math.round(value * 10) / 10;

/** One throw's card on a board. Its origin is its middle. */
export function GridSquare({ cell, dice, kit, box, arrangement, behaviour }: Props): JSX.Element {
  const { tone, mark, hideDice } = cell;
  const gap = Math.min(5.5, box.width * 0.1);
  const [width, height] = [box.width - gap, box.height - gap];
  const down = arrangement === 'down';
  const drawn = arrangement !== 'none' && !hideDice;
  const caption = down || (mark && arrangement === 'none') ? undefined : cell.caption;

  const font = drawn ? height * (down ? 0.19 : 0.27) : Math.min(width, height) * 0.56;
  const line = mark || caption !== undefined ? font * 1.15 : 0;
  const die = down
    ? Math.min(width * 0.7, (height - line - 8) / 2)
    : Math.min((width * 0.8) / dice.length, height * (line ? 0.5 : 0.56));
  const middleOf = (which: number): number => (which - (dice.length - 1) / 2) * die * 1.08;
  const textY = drawn ? (die * (down ? 2 : 1)) / 2 + font * 0.12 : 0;
  // Text is about half as wide as it is high, which is near enough to centre it beside a mark.
  const markX =
    caption === undefined
      ? 0
      : -font * (0.25 * String(caption).length + (mark === 'ticks' ? 0.3 : 0.1));

  return (
    <g
      class={`cell ${tone}`}
      transform={`translate(${tenths(box.x + box.width / 2)} ${tenths(box.y + box.height / 2)})`}
    >
      <rect
        class="card"
        x={tenths(-width / 2)}
        y={tenths(-height / 2)}
        width={tenths(width)}
        height={tenths(height)}
        rx={tenths(gap * 1.8)}
        {...behaviour}
      />
      {drawn &&
        dice.map((face, which) => (
          <PlacedDie
            key={which}
            face={face}
            which={which}
            numeral={hasNumerals(kit[which])}
            x={down ? 0 : middleOf(which)}
            y={(down ? middleOf(which) : 0) - line / 2}
            size={die}
          />
        ))}
      {mark && (
        <path
          class="mark"
          d={ICON_PATHS[mark]}
          transform={`translate(${tenths(markX)} ${tenths(textY)}) scale(${(font / 17).toFixed(2)}) translate(-8 -8)`}
        />
      )}
      {caption !== undefined && (
        <text
          class="caption"
          aria-hidden={behaviour && true}
          x={mark && tenths(font * 0.55)}
          y={tenths(textY + font * 0.35)}
          font-size={tenths(font)}
        >
          {caption}
        </text>
      )}
    </g>
  );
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
