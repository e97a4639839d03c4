import type { JSX } from 'preact';
import { DIE_CLASSES } from '@components/dice/Die';
import type { Addend, RowsFigure } from '@lib/addition';
import { numbersFrom, sum } from '@lib/rules';
import { Drawing } from './Drawing';
import { Counters, HEIGHT, Label, WIDTH, Whole, type PictureProps, type Placed } from './marks';

/** Room at each end for a numeral. */
const MARGIN = 84;
/** A little space after every fifth counter, so that a long row can be seen without counting. */
const AFTER_FIVE = 0.22;

const lengthOf = (row: readonly Addend[] | number): number =>
  typeof row === 'number' ? row : sum(row.map(({ value }) => value));

/** How far along a row a counter starts, in counters. */
const offsetOf = (column: number): number => column + Math.floor(column / 5) * AFTER_FIVE;

export function MatchingRows({
  figure,
  step,
  compact,
  solid,
}: PictureProps<RowsFigure>): JSX.Element {
  const { rows, box } = figure;
  const longest = Math.max(1, ...rows.map(lengthOf));
  const span = offsetOf(longest - 1) + 1;
  const pitch = Math.min(rows.length > 2 ? 50 : 72, (WIDTH - 2 * MARGIN) / span);
  const radius = pitch * 0.41;
  const width = compact ? Math.max(5, span) * pitch + 2 * MARGIN : WIDTH;
  const left = (width - span * pitch) / 2;
  const top = (HEIGHT - rows.length * pitch) / 2;
  const xOf = (column: number): number => left + (offsetOf(column) + 0.5) * pitch;
  const yOf = (row: number): number => top + (row + 0.5) * pitch + (row > 1 ? 4 : 0);

  const counters = rows.flatMap((addends, row) =>
    (typeof addends === 'number' ? [] : addends)
      .flatMap(({ which, value }) => numbersFrom(0, value - 1).map((index) => ({ which, index })))
      .map((counter, column): Placed => ({ ...counter, x: xOf(column), y: yOf(row) })),
  );
  const target = rows.find((row): row is number => typeof row === 'number');
  // What lies outside the box is the third row, or the end of the longer of two.
  const overRow = rows.length > 2 ? 2 : lengthOf(rows[0]!) === longest ? 0 : 1;
  const over = rows[overRow];

  return (
    <Drawing step={step} width={width}>
      {box && (
        <rect
          class="box"
          x={left - 3}
          y={top - 2}
          width={(offsetOf(box.columns - 1) + 1) * pitch + 3}
          height={2 * pitch + 4}
          rx={pitch / 3}
        />
      )}
      {target !== undefined && (
        <g class="to-match">
          {numbersFrom(0, target - 1).map((column) => (
            <circle key={column} cx={xOf(column)} cy={yOf(0)} r={radius} />
          ))}
          <Whole x={left - MARGIN / 2} y={yOf(0)} radius={34} value={target} />
        </g>
      )}
      <Counters all={counters} radius={radius} solid={solid} />
      {box?.inside !== undefined && (
        <Label class="figure" x={left - MARGIN / 2 - 2} y={top + pitch}>
          {box.inside}
        </Label>
      )}
      {box?.outside !== undefined && typeof over === 'object' && (
        <Label
          class={`figure ${DIE_CLASSES[over[0]!.which]}`}
          x={rows.length > 2 ? left - MARGIN / 2 - 2 : left + span * pitch + MARGIN / 2 - 8}
          y={yOf(overRow)}
        >
          {box.outside}
        </Label>
      )}
    </Drawing>
  );
}
