import type { JSX } from 'preact';
import type { Scene } from '@lib/classroom';
import { joinSentences } from '@lib/text';

/** Past this many characters, a headline is set smaller to keep to its space. */
const LONG = 34;

export function Headline({ text }: { text: string }): JSX.Element {
  return <h2 class={text.length > LONG ? 'long' : undefined}>{text}</h2>;
}

/** Says each step to a screen reader. `dice` is what can be seen of them, in words. */
export function Announcement({ scene, dice }: { scene: Scene; dice?: string }): JSX.Element {
  return (
    <p class="visually-hidden" role="status">
      {joinSentences([scene.team, dice, scene.headline, scene.line])}
    </p>
  );
}
