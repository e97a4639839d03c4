import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Headline } from '@components/stage/Headline';
import { chancesOfTotals } from '@lib/probability';
import { numbersFrom, sum } from '@lib/rules';
import type { RaceScene, TallyBoard } from './race-scene';
import { words } from './words';

const WIDTH = 880;
const FLOOR = 400;
const TALLEST = 350;
/** The room that a total's label needs. Narrower columns are labelled less often. */
const LABEL = 50;

/** The totals thrown so far, as blocks. Plain SVG, so that it scales with the stage. */
export function TallyView({ scene, board }: { scene: RaceScene; board: TallyBoard }): JSX.Element {
  const { columns } = board;
  const [pyramid, setPyramid] = useState(false);
  const counts = columns.map(({ count }) => count);
  const expected = chancesOfTotals(scene.teams!.game.rules).map((chance) => chance * sum(counts));
  const width = WIDTH / columns.length;
  const labelEvery = Math.ceil(LABEL / width);
  const block = TALLEST / Math.max(5, ...counts, ...expected);
  const xOf = (index: number): number => 10 + (index + 0.5) * width;
  const label = columns.map(({ total, count }) => `${total}: ${count}`).join(', ');
  const line = expected.map((count, index) => `${xOf(index)} ${FLOOR - count * block}`);

  return (
    <div class="tally">
      <Headline text={scene.headline} />
      <p class="stage-context">
        {scene.context}
        {pyramid && ` · ${words.tally.line}`}
      </p>
      <svg viewBox="0 0 900 450" role="img" aria-label={words.tally.picture(label)}>
        {columns.flatMap(({ count }, index) =>
          numbersFrom(1, count).map((level) => (
            <rect
              key={`${index}-${level}`}
              x={xOf(index) - 0.41 * width}
              y={FLOOR - level * block}
              width={0.82 * width}
              height={block}
            />
          )),
        )}
        <path d={`M10 ${FLOOR}h${WIDTH}`} />
        {pyramid && <path class="pyramid" d={`M${line.join('L')}`} />}
        {columns.map(({ total, count }, index) => (
          <g key={total}>
            <text class="halo" x={xOf(index)} y={FLOOR - count * block - 10}>
              {count || ''}
            </text>
            <text class="tally-total" x={xOf(index)} y={FLOOR + 42}>
              {total % labelEvery === 0 && total}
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
        {words.tally.pyramid}
      </button>
    </div>
  );
}
