import type { JSX } from 'preact';
import { spokenWords, type Scene } from '@lib/classroom';
import { joinSentences } from '@lib/language';

/** Says each step to a screen reader. `dice` is what can be seen of them, in words. */
export function Announcement({ scene, dice }: { scene: Scene; dice?: string }): JSX.Element {
  return (
    <p class="visually-hidden" role="status">
      {joinSentences([scene.team, dice, spokenWords(scene)])}
    </p>
  );
}
