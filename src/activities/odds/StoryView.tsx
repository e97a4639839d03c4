import type { JSX } from 'preact';
import { Guesses, Sliders, type StoryProps } from './controls';
import { StoryPicture } from './StoryPicture';

export function StoryView(props: StoryProps): JSX.Element {
  const { scene } = props;
  return (
    <>
      <StoryPicture beat={scene} />
      <div class="odds-words">
        <h2 class="long">{scene.headline}</h2>
        <Guesses {...props} />
        <Sliders {...props} />
        <p role="status">{scene.line}</p>
      </div>
    </>
  );
}
