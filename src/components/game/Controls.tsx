import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { DicePicker } from '@components/dice/DicePicker';
import { isSpokenFor } from '@lib/platform';
import { Questions } from './Questions';
import type { Play } from './use-play';
import './controls.css';

interface Props {
  play: Play;
  realDice: boolean;
  /** Space and Enter throw from anywhere on the page. */
  shortcut: boolean;
  /** Given when an unfinished game is on offer. */
  offer?: { onContinue(): void; onStartAgain(): void };
  /** Given once the ending has been seen. */
  onPlayAgain?(): void;
}

function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Whatever the player has to do next. */
export function Controls({ play, realDice, shortcut, offer, onPlayAgain }: Props): JSX.Element {
  const { phase, thrown } = play;
  const area = useRef<HTMLDivElement>(null);
  const rollButton = useRef<HTMLButtonElement>(null);
  const mode = offer
    ? 'offer'
    : phase === 'asking'
      ? 'ask'
      : realDice && !onPlayAgain
        ? 'pick'
        : 'roll';

  // The focused control is about to be replaced, so focus moves to whatever takes its place.
  const hadFocus = area.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!hadFocus) return;
    area.current!.querySelector<HTMLElement>('[tabindex], button')?.focus({ preventScroll: true });
  }, [mode]);

  useEffect(() => {
    if (!shortcut) return undefined;
    const onKeyDown = (event: KeyboardEvent): void => {
      const button = rollButton.current;
      if (!button || ![' ', 'Enter'].includes(event.key) || isSpokenFor(event)) return;
      // Once the table is scrolled away, Space goes back to scrolling.
      if (!isOnScreen(button.closest('.table')!)) return;
      event.preventDefault();
      button.focus({ preventScroll: true });
      button.click();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [shortcut]);

  const hurrying = phase === 'hurrying';
  const resting = phase === 'idle' || phase === 'over';
  return (
    <div ref={area} class={`controls ${mode}`}>
      {offer && (
        <>
          <p>You have a game to finish.</p>
          <button type="button" class="button primary" onClick={offer.onContinue}>
            Continue
          </button>
          <button type="button" class="button" onClick={offer.onStartAgain}>
            Start again
          </button>
        </>
      )}
      {mode === 'ask' && thrown?.type === 'move' && (
        <Questions move={thrown} onRead={play.answer} />
      )}
      {mode === 'pick' && (
        <>
          <p>Throw your dice, then tap one in each row.</p>
          <DicePicker onPick={play.roll} disabled={phase !== 'ready'} />
        </>
      )}
      {mode === 'roll' && (
        <>
          {/* Never `disabled`, which would drop the focus between turns. */}
          <button
            ref={rollButton}
            type="button"
            class="button primary"
            aria-disabled={phase !== 'ready' && !onPlayAgain}
            onClick={onPlayAgain ?? (() => play.roll())}
          >
            {onPlayAgain ? 'Play again' : 'Roll two dice'}
          </button>
          <button
            type="button"
            class={hurrying ? 'hurry button' : 'hurry text-button'}
            disabled={resting}
            onClick={() => play.setHurrying(!hurrying)}
          >
            {hurrying ? 'Stop' : 'Keep throwing until someone hits'}
          </button>
        </>
      )}
    </div>
  );
}
