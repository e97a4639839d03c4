import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DicePicker } from '@components/dice/DicePicker';
import { needOf, NO_ENTRY } from '@lib/engine';
import { isDisguised, playersOf, waitOf, words } from '@lib/game';
import { kitOf } from '@lib/rules';
import type { MatchHolder } from './use-match';
import type { Play } from './use-play';
import { Questions } from './Questions';
import { useShortcut } from './use-shortcut';
import './controls.css';

interface Props {
  holder: MatchHolder;
  play: Play;
  /** Space and Enter throw from anywhere on the page. */
  shortcut: boolean;
  /** The ending has been seen. */
  done: boolean;
  onPlayAgain(): void;
  /** Totals that a player gives count towards their practice. */
  counts?: boolean;
}

/** Whatever the player has to do next. */
export function Controls({
  holder,
  play,
  shortcut,
  done,
  onPlayAgain,
  counts,
}: Props): JSX.Element {
  const { state: match, standing, update } = holder;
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

  useShortcut(rollButton, shortcut);

  const { controls } = words;
  const prompt = (): string => {
    const seat = seats[shown.seat]!;
    const player = playersOf(seats)[shown.seat]!;
    if (shown.ending) return '';
    if (seat.kind === 'computer')
      return (realDice || isDisguised(seat) ? controls.screenThrows : controls.throwing)(player);
    // A counter shows where a child is, so this says where they are going.
    if (counter && !shown.opening) return controls.lookFor(player, needOf(shown, shown.seat));
    return realDice ? controls.tapIn(player) : '';
  };

  const hurrying = phase === 'hurrying';
  // In a long wait, the way to hurry it stands out.
  const waiting = seats.some((_, seat) => waitOf(shown, seat));
  const modes: Record<typeof mode, () => ComponentChildren> = {
    offer: () => (
      <>
        <p>{controls.offer}</p>
        <button type="button" class="button primary" onClick={() => holder.set(match)}>
          {controls.resume}
        </button>
        <button type="button" class="button" onClick={onPlayAgain}>
          {controls.startAgain}
        </button>
      </>
    ),
    ask: () => <Questions {...{ match, update, counts }} question={question!} />,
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
          {done ? controls.playAgain : controls.roll(kitOf(shown.rules).length)}
        </button>
        <button
          type="button"
          class={hurrying || waiting ? 'hurry button' : 'hurry text-button'}
          disabled={phase === 'idle' || phase === 'over'}
          onClick={() => play.setHurrying(!hurrying)}
        >
          {hurrying ? controls.stop : controls.hurry}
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
