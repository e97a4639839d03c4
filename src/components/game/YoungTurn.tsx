import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Dice, UnthrownDice } from '@components/dice/Dice';
import { DicePicker } from '@components/dice/DicePicker';
import { Icon } from '@components/ui/Icon';
import { needOf } from '@lib/engine';
import { cheer, finishReading, playersOf, words, type PlayedMatch } from '@lib/game';
import { AddingQuestions } from './AddingQuestions';
import type { MatchHolder } from './use-match';
import type { Play } from './use-play';
import { useShortcut } from './use-shortcut';
import { YoungFinding } from './YoungFinding';
import { YoungOthers } from './YoungOthers';
import './questions.css';

interface Props {
  holder: MatchHolder;
  play: Play;
  /** Whose clock is on show. */
  seat: number;
  /** Only before the game has begun. */
  onChoose?(): void;
  onAgain(): void;
}

/** The dice, and the tray below them: a few words and the other players, or a question. */
export function YoungTurn({ holder, play, seat, onChoose, onAgain }: Props): JSX.Element {
  const { state: match, standing, update } = holder;
  const { seats, realDice } = match.settings;
  const { phase, shown, actual, thrown, question } = play;
  const { rules } = shown;
  const { young, controls } = words;
  const rollButton = useRef<HTMLButtonElement>(null);
  useShortcut(rollButton, true);
  // An answer's button goes, and takes the focus with it.
  useLayoutEffect(() => {
    if (phase === 'lingering' && document.activeElement === document.body)
      rollButton.current?.focus({ preventScroll: true });
  }, [phase]);

  const throwKey = `${match.id} ${actual.throws}`;
  if (question?.kind === 'make')
    return <YoungFinding key={throwKey} match={match} question={question} update={update} />;

  const player = playersOf(seats)[seat]!;
  const landed = phase === 'lingering' || phase === 'over';
  const move = landed && thrown?.type === 'move' ? thrown : undefined;
  const caption = (): string => {
    if (standing === 'offered') return controls.offer;
    if (move) return cheer(move);
    if (seats[seat]!.kind === 'computer') return controls.throwing(player);
    if (onChoose) return realDice ? controls.tapIn(player) : young.tapDice;
    return controls.lookFor(player, needOf(shown, seat));
  };
  // The total is all that is asked: the table then shows whether it is a hit.
  const answer = (next: PlayedMatch): boolean => update(next.added ? finishReading(next) : next);
  const again = (primary: boolean, label: string): JSX.Element => (
    <button type="button" class={primary ? 'button primary' : 'button'} onClick={onAgain}>
      <Icon name="again" /> {label}
    </button>
  );

  return (
    <>
      <div class="table-dice">
        {realDice && phase === 'ready' ? (
          <DicePicker key={throwKey} rules={rules} onPick={play.roll} />
        ) : (
          <button
            ref={rollButton}
            type="button"
            aria-label={controls.roll(2)}
            aria-disabled={phase !== 'ready'}
            onClick={() => play.roll()}
          >
            {/* The last player's dice are cleared away, or a child would read them as their own. */}
            {thrown && (landed || question || phase === 'tumbling') ? (
              <Dice
                key={throwKey}
                dice={thrown.dice}
                rules={rules}
                counted={move?.reading.counted}
                class={phase === 'tumbling' ? 'tumbling' : undefined}
                decorative
              />
            ) : (
              <UnthrownDice rules={rules} />
            )}
          </button>
        )}
      </div>
      <div class="tray">
        <p class={question ? 'visually-hidden' : 'caption'} role="status">
          {thrown && (move || question) && (
            <span class="visually-hidden">{words.events.threw(player, thrown.dice)} </span>
          )}
          {!question && caption()}
        </p>
        {question ? (
          <AddingQuestions
            key={throwKey}
            match={match}
            question={question}
            update={answer}
            counts
          />
        ) : standing === 'offered' ? (
          <div class="button-row">
            <button type="button" class="button primary" onClick={() => holder.set(match)}>
              <Icon name="right" /> {controls.resume}
            </button>
            {again(false, controls.startAgain)}
          </div>
        ) : phase === 'over' ? (
          again(true, young.again)
        ) : onChoose ? (
          <button type="button" class="button" onClick={onChoose}>
            <Icon name="sliders" /> {young.moreChoices}
          </button>
        ) : (
          <YoungOthers state={shown} seats={seats} seat={seat} />
        )}
      </div>
    </>
  );
}
