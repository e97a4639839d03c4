import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Headline } from '@components/stage/Headline';
import type { Scene, TallyBoard } from '@lib/classroom';
import { chancesOfTotals } from '@lib/probability';
import { tallyTotals, TOTALS, type Throw } from '@lib/rules';

const COLUMN = 80;
const FLOOR = 400;
const TALLEST = 350;

/** The totals thrown so far, as blocks. Plain SVG, so that it scales with the stage. */
export function TallyView({ scene, board }: { scene: Scene; board: TallyBoard }): JSX.Element {
  const { throws } = board;
  const [pyramid, setPyramid] = useState(false);
  const counts = tallyTotals(throws as Throw[]);
  const expected = chancesOfTotals().map((chance) => chance * throws.length);
  const block = TALLEST / Math.max(5, ...counts, ...expected);
  const xOf = (index: number): number => 10 + (index + 0.5) * COLUMN;
  const label = TOTALS.map((total, index) => `${total}: ${counts[index]}`).join(', ');
  const context = scene.context + (pyramid ? ' · The line shows what to expect' : '');

  return (
    <div class="tally">
      <Headline text={scene.headline} />
      <p class="stage-context">{context}</p>
      <svg viewBox="0 0 900 450" role="img" aria-label={`Times each total was thrown. ${label}`}>
        {counts.flatMap((count, index) =>
          Array.from({ length: count }, (_, level) => (
            <rect
              key={`${index}-${level}`}
              x={xOf(index) - 33}
              y={FLOOR - (level + 1) * block}
              width="66"
              height={block}
            />
          )),
        )}
        <path d={`M10 ${FLOOR}H890`} />
        {pyramid && (
          <path
            class="pyramid"
            d={`M${expected.map((count, index) => `${xOf(index)} ${FLOOR - count * block}`).join('L')}`}
          />
        )}
        {TOTALS.map((total, index) => (
          <g key={total}>
            <text class="halo" x={xOf(index)} y={FLOOR - counts[index]! * block - 10}>
              {counts[index] || ''}
            </text>
            <text class="tally-total" x={xOf(index)} y={FLOOR + 42}>
              {total}
            </text>
          </g>
        ))}
      </svg>
      <button
        type="button"
        class="button"
        aria-pressed={pyramid}
        onClick={() => setPyramid(!pyramid)}
      >
        Show the pyramid
      </button>
    </div>
  );
}
