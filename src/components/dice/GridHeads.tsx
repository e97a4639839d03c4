import type { JSX } from 'preact';
import { totalsWith, type Kit } from '@lib/rules';
import { hasNumerals, PlacedDie } from './Die';
import type { GridLayout } from './grid-layout';
import { tenths } from './GridSquare';

interface Props {
  kit: Kit;
  layout: GridLayout;
  stacked?: boolean;
}

/** The dice along a board's top and side, or the stacks' totals. */
export function GridHeads({ kit, layout, stacked }: Props): JSX.Element | null {
  const { head, height, boxAt, stackBoxAt } = layout;
  if (kit.length === 1) return null;
  if (stacked) {
    const { width } = stackBoxAt(0, 0);
    return (
      <g class="stack-totals" aria-hidden="true" font-size={tenths(Math.min(26, width * 0.68))}>
        {totalsWith(kit).map((total, stack) => (
          <text key={total} x={tenths((stack + 0.5) * width)} y={tenths(height - head + 30)}>
            {total}
          </text>
        ))}
      </g>
    );
  }
  const die = (which: number, index: number, x: number, y: number): JSX.Element => (
    <PlacedDie
      face={kit[which]![index]}
      which={which}
      numeral={hasNumerals(kit[which])}
      x={x}
      y={y}
      size={head * (layout.roomy ? 0.72 : 0.88)}
    />
  );
  const first = boxAt(0, 0);
  return (
    <g aria-hidden="true">
      {kit[0]!.map((_, row) => die(0, row, head / 2, boxAt(row, 0).y + first.height / 2))}
      {kit[1]!.map((_, column) => die(1, column, boxAt(0, column).x + first.width / 2, head / 2))}
    </g>
  );
}
