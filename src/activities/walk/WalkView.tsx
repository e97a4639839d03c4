import type { JSX } from 'preact';
import { EventGrid } from '@components/dice/EventGrid';
import { LargeThrow } from '@components/dice/LargeThrow';
import { Headline } from '@components/stage/Headline';
import type { ViewProps } from '@components/stage/staged';
import { canStack } from '@lib/explorer';
import type { Walk, WalkScene } from './walk';
import './walk.css';

export function WalkView({ scene, state }: ViewProps<Walk, WalkScene>): JSX.Element {
  const { event, rules, view, asking } = state;
  return (
    <>
      <div class="walk-grid">
        <EventGrid
          event={event}
          rules={rules}
          judged={scene.judged}
          selected={scene.dice}
          stacked={view === 'stacks' && canStack(rules)}
        />
      </div>
      <div class="walk-words">
        <Headline text={scene.headline} />
        <div role="status">
          {scene.dice && (
            <LargeThrow dice={scene.dice} rules={rules} event={asking ? undefined : event} />
          )}
          {scene.count && <p class="walk-count">{scene.count}</p>}
          <p class="walk-line">{scene.line}</p>
          <p class="stage-context">{scene.tally}</p>
        </div>
      </div>
    </>
  );
}
