import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import {
  again,
  Guesses,
  nameAgain,
  showAnswer,
  Sliders,
  STORY,
  StoryPicture,
  words,
  type PartName,
} from '@activities/odds';
import { latest, pictured, tell, useReading } from './reading';
import './try-it.css';

/** The keyboard brings a whole part on to the screen, and not just the button that it has reached. */
function showWhole({ currentTarget, target, relatedTarget }: FocusEvent): void {
  const part = currentTarget as HTMLElement;
  if ((target as Element).matches(':focus-visible') && !part.contains(relatedTarget as Node))
    part.scrollIntoView({ block: 'center' });
}

/** One part's question, control and sentence, with its picture where there is no room beside it. */
export function TryIt({ part }: { part: PartName }): JSX.Element {
  const reading = useReading();
  const state = reading.tellings[part];
  const shown = pictured(reading, part);
  const scene = useMemo(() => STORY.scene(state), [state]);
  const drawn = reading.opened;
  const picture = useMemo(
    () => drawn && <StoryPicture beat={shown === state ? scene : STORY.scene(shown)} />,
    [drawn, state, shown.at],
  );
  const props = { scene, state, onChange: tell };
  const goOn = (): void => tell(STORY.step(latest(part), 'forward') ?? again(latest(part)));
  const leads = scene.forward && (state.at > 0 || !scene.question);

  const aside = reading.atControls && reading.current !== part;

  return (
    <div class={`odds try-it try-${part}`} data-aside={aside} onFocusIn={showWhole}>
      {scene.question && <p class="odds-ask">{scene.headline}</p>}
      <Guesses {...props} />
      <div class="odds-inline">{picture}</div>
      <Sliders {...props} />
      <p class="odds-line" role="status">
        {scene.line} <span class="odds-verdict">{scene.verdict}</span>
      </p>
      <div class="odds-actions">
        {part !== 'lead' && (
          <button type="button" class={leads ? 'button primary' : 'button'} onClick={goOn}>
            {scene.forward ?? nameAgain(state)}
          </button>
        )}
        <button
          type="button"
          class="text-button"
          aria-disabled={scene.answered}
          tabIndex={scene.answered ? -1 : undefined}
          onClick={() => scene.answered || tell(showAnswer(state))}
        >
          {words.justShow}
        </button>
      </div>
    </div>
  );
}
