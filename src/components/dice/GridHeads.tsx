import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { totalsWith, type DieFaces, type Kit } from '@lib/rules';
import { hasNumerals, PlacedDie, type Which } from './Die';
import type { GridLayout } from './grid-layout';
import { tenths } from './GridSquare';

interface Props {
  kit: Kit;
  layout: GridLayout;
  stacked?: boolean;
}

/** The dice along a board's top and side, or the stacks' totals. */
export function GridHeads({ kit, layout, stacked }: Props): JSX.Element | null {
  const { head, height, stackBoxAt } = layout;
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
  return (
    <g aria-hidden="true">
      {[0, 1].map((which) => (
        <Heads key={which} which={which} die={kit[which]!} layout={layout} />
      ))}
    </g>
  );
}

/** The blue die's faces down the side, or the amber's along the top. */
function Heads(props: { which: Which; die: DieFaces; layout: GridLayout }): JSX.Element {
  const { which, die, layout } = props;
  const { head, roomy, boxAt } = layout;
  const { width, height } = boxAt(0, 0);
  const draw = (face: number, at: number): JSX.Element => (
    <PlacedDie
      face={face}
      which={which}
      numeral={hasNumerals(die)}
      x={which ? boxAt(0, at).x + width / 2 : head / 2}
      y={which ? head / 2 : boxAt(at, 0).y + height / 2}
      size={head * (roomy ? 0.72 : 0.88)}
    />
  );
  // Six boards have 72 of these dice, and most stay as they are when one die changes.
  return useMemo(() => <>{die.map(draw)}</>, [die.join(), head, width, height]);
}
