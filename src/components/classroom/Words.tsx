import type { JSX } from 'preact';
import type { Scene } from '@lib/classroom';

/** Past this many characters, a headline is set smaller to keep to its space. */
const LONG = 34;

export function Headline({ scene: { context, headline } }: { scene: Scene }): JSX.Element {
  return (
    <div class="stage-head">
      <p class="stage-context">{context}</p>
      <h2 class={headline.length > LONG ? 'long' : undefined}>{headline}</h2>
    </div>
  );
}

/** Says each step to a screen reader. `dice` is what can be seen of them, in words. */
export function Announcement({ scene, dice }: { scene: Scene; dice?: string }): JSX.Element {
  return (
    <p class="visually-hidden" role="status">
      {[dice, scene.headline, scene.line].filter(Boolean).join('. ')}
    </p>
  );
}
