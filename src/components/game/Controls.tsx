import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DicePicker } from '@components/dice/DicePicker';
import { commandFor } from '@components/stage/use-keys';
import { needOf, NO_ENTRY } from '@lib/engine';
import { isSpokenFor, watchClicks } from '@lib/platform';
import { addressTo, isDisguised, markedNames } from '@lib/game';
import { kitOf } from '@lib/rules';
import { countDice } from '@lib/text';
import { aNumber } from '@lib/english';
import type { MatchHolder } from './use-match';
import type { Play } from './use-play';
import { Questions } from './Questions';
import './controls.css';

interface Props {
  holder: MatchHolder;
  play: Play;
  /** Space and Enter throw from anywhere on the page. */
  shortcut: boolean;
  /** So does a clicker's forward button. */
  clicker?: boolean;
  /** The ending has been seen. */
  done: boolean;
  onPlayAgain(): void;
  /** Totals that a player gives count towards their practice. */
  counts?: boolean;
}

function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Whatever the player has to do next. */
export function Controls({
  holder,
  play,
  shortcut,
  clicker,
  done,
  onPlayAgain,
  counts,
}: Props): JSX.Element {
  const { match, standing, update } = holder;
  const { seats, realDice, counter } = match.settings;
  const { phase, question, shown } = play;
  const area = useRef<HTMLDivElement>(null);
  const rollButton = useRef<HTMLButtonElement>(null);
  const mode =
    standing === 'offered'
      ? 'offer'
      : phase === 'asking'
        ? 'ask'
        : realDice && !done && seats.some(({ kind }) => kind === 'person')
          ? 'pick'
          : 'roll';

  // The focused control is about to be replaced, so focus moves to whatever takes its place.
  const hadFocus = area.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!hadFocus) return;
    area.current!.querySelector<HTMLElement>('[tabindex], button')?.focus({ preventScroll: true });
  }, [mode]);

  useLayoutEffect(() => {
    if (!shortcut) return undefined;
    const onKeyDown = (event: KeyboardEvent): void => {
      const button = rollButton.current;
      const throws = clicker
        ? commandFor(event, false) === 'forward'
        : [' ', 'Enter'].includes(event.key) && !isSpokenFor(event);
      if (!button || !throws) return;
      // Once the table is scrolled away, Space goes back to scrolling.
      if (!isOnScreen(button.closest('.table')!)) return;
      event.preventDefault();
      button.focus({ preventScroll: true });
      button.click();
    };
    watchClicks();
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [shortcut, clicker]);

  const address = addressTo(seats, shown.seat);
  const prompt = (): string => {
    const seat = seats[shown.seat]!;
    if (shown.ending) return '';
    if (seat.kind === 'computer') {
      const name = markedNames(seats)[shown.seat];
      return realDice || isDisguised(seat)
        ? `The screen throws for ${name}`
        : `${name} is throwing`;
    }
    // A counter shows where a child is, so this says where they are going.
    if (counter && !shown.opening) return address(`look for ${aNumber(needOf(shown, shown.seat))}`);
    return realDice ? address('throw and tap in your dice') : '';
  };

  const hurrying = phase === 'hurrying';
  const modes: Record<typeof mode, () => ComponentChildren> = {
    offer: () => (
      <>
        <p>You have a game to finish.</p>
        <button type="button" class="button primary" onClick={() => holder.resume(match)}>
          Continue
        </button>
        <button type="button" class="button" onClick={onPlayAgain}>
          Start again
        </button>
      </>
    ),
    ask: () => <Questions {...{ match, address, update, counts }} question={question!} />,
    pick: () => (
      <DicePicker
        rules={shown.rules}
        entry={match.picked ?? NO_ENTRY}
        // The last die empties the entry too, but then the throw does that.
        onEntry={(picked) => picked !== NO_ENTRY && update({ ...match, picked })}
        onPick={play.roll}
        disabled={phase !== 'ready'}
      />
    ),
    roll: () => (
      <>
        {/* Never `disabled`, which would drop the focus between turns. */}
        <button
          ref={rollButton}
          type="button"
          class="button primary"
          aria-disabled={phase !== 'ready' && !done}
          onClick={done ? onPlayAgain : () => play.roll()}
        >
          {done ? 'Play again' : `Roll ${countDice(kitOf(shown.rules))}`}
        </button>
        <button
          type="button"
          class={hurrying ? 'hurry button' : 'hurry text-button'}
          disabled={phase === 'idle' || phase === 'over'}
          onClick={() => play.setHurrying(!hurrying)}
        >
          {hurrying ? 'Stop' : 'Keep throwing until someone hits'}
        </button>
      </>
    ),
  };

  return (
    <div ref={area} class={`controls ${mode}`}>
      {(mode === 'pick' || (mode === 'roll' && counter)) && (
        <p class={counter ? 'table-prompt large' : 'table-prompt'}>{prompt()}</p>
      )}
      {modes[mode]()}
    </div>
  );
}
