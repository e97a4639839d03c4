import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Counter } from '@components/addition/marks';
import { Frame } from '@components/addition/TenFrames';
import { DealtView } from '@components/sums/DealtView';
import { useTimeout } from '@components/ui/use-timeout';
import type { DealtScene } from '@lib/dealing';
import { FLASH_TIME } from '@lib/sums';
import { CARD, type GlanceBoard } from './glance';
import { words } from './words';
import './glance.css';

const { width, height, cell, radius } = CARD;
const FRAME_MIDDLES = [[], [0], [5 - width / 4, width / 4 - 5]];

function Card({ dots, groups = [], frames = 0, flash }: Partial<GlanceBoard>): JSX.Element {
  const [over, setOver] = useState(false);
  useTimeout(() => setOver(true), flash ? FLASH_TIME : undefined, []);
  const shown = over ? undefined : dots;
  const label = shown ? words.picture(frames > 0, groups) : words.covered;
  // One frame alone is drawn larger.
  const zoom = frames === 1 ? 'scale(1.8)' : undefined;
  return (
    <svg
      class="sum-picture"
      viewBox={`${-width / 2 - 4} ${-height / 2 - 4} ${width + 8} ${height + 8}`}
      role="img"
      aria-label={label}
      data-picture={label}
    >
      <rect
        class={shown ? 'glance-card' : 'glance-card face-down'}
        {...{ x: -width / 2, y: -height / 2, width, height, rx: 30 }}
      />
      {shown && (
        <g transform={zoom}>
          {FRAME_MIDDLES[frames]!.map((x) => (
            <Frame key={x} x={x - 2.5 * cell} y={-cell} cell={cell} />
          ))}
          {shown.map((dot, at) => (
            <Counter key={at} {...dot} radius={radius} />
          ))}
        </g>
      )}
    </svg>
  );
}

export function GlanceView({ scene }: { scene: DealtScene<GlanceBoard> }): JSX.Element {
  return (
    <DealtView scene={scene}>
      {/* Each scene is a new card, so that coming back to a quick look shows it again. */}
      <Card key={scene.headline} {...scene.board} />
    </DealtView>
  );
}
