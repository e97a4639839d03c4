import type { JSX } from 'preact';
import { STORY, StoryPicture } from '@activities/odds';
import { pictured, useReading } from './reading';

/** The picture that stays beside the story on a wide screen, and changes with it. */
export function OnePicture(): JSX.Element {
  const reading = useReading();
  return (
    <div class="odds">
      <StoryPicture beat={STORY.scene(pictured(reading, reading.current))} />
    </div>
  );
}
