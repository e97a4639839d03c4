import type { JSX } from 'preact';
import { spokenWords, type Scene } from '@lib/stage';
import { joinSentences } from '@lib/language';

interface Props {
  scene: Scene;
  /** Said first: who threw, and what can be seen of the dice. */
  before?: readonly (string | undefined)[];
}

/** Says each step to a screen reader. */
export function Announcement({ scene, before = [] }: Props): JSX.Element {
  return (
    <p class="visually-hidden" role="status">
      {joinSentences([...before, spokenWords(scene)])}
    </p>
  );
}
