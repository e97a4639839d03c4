import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Icon } from '@components/ui/Icon';
import { LinkNotice } from '@components/ui/Notice';
import { StorageNotice } from '@components/ui/StorageNotice';
import { sameGame, type Settings } from '@lib/engine';
import {
  adjustMatch,
  forYoung,
  isYoung,
  readingOf,
  SETTINGS_FORMAT,
  words,
  YOUNG,
  YOUNG_SETTINGS,
} from '@lib/game';
import { device, href, keepScreenAwake } from '@lib/platform';
import { SoundSwitch } from './SoundSwitch';
import { useEffects } from './use-effects';
import { useMatch, type TableKind } from './use-match';
import { usePlay } from './use-play';
import { YoungChoices } from './YoungChoices';
import { YoungDial } from './YoungDial';
import { YoungLobby } from './YoungLobby';
import { YoungTurn } from './YoungTurn';
import { YoungWinner } from './YoungWinner';
import './effects.css';
import './young.css';

const TABLE: TableKind = {
  usual: YOUNG_SETTINGS,
  remembered: YOUNG,
  linked: forYoung,
  saved: forYoung,
  resumes: isYoung,
};

/** The game for a child who cannot read yet. It fills the window, and shows one clock at a time. */
export function YoungGame(): JSX.Element {
  const holder = useMatch(true, TABLE);
  const match = holder.state;
  const { settings } = match;
  const [choosing, setChoosing] = useState(false);
  const [rematch, setRematch] = useState(false);
  const [endingSeen, setEndingSeen] = useState<unknown>();
  const play = usePlay(holder, choosing, true);
  const { phase, shown, thrown } = play;
  const table = useRef<HTMLDivElement>(null);
  useEffects(play, table, () => '.dial-space .fresh');
  useEffect(() => keepScreenAwake(), []);

  const inLobby = match.events.length === 0 && !rematch;
  const held = phase === 'lingering' || phase === 'over';
  const seat = held ? thrown!.seat : shown.seat;

  const remember = (next: Settings): void => device.vault.open(SETTINGS_FORMAT).write(next, YOUNG);
  const start = (next: Settings, straightIn: boolean): void => {
    setRematch(straightIn);
    holder.startAnew(next);
  };
  const change = (next: Settings): void => {
    remember(next);
    if (sameGame(next, settings)) holder.update(adjustMatch(match, next));
    else if (!inLobby) start(next, false);
    // A link's dice stay with the game until it has begun.
    else holder.update({ ...match, settings: next, picked: undefined });
  };
  const adds = settings.seats.some((each) => readingOf(each) === 'total');

  return (
    <div class="game">
      <div ref={table} class={`young felt ${phase}${adds && !inLobby ? ' with-keypad' : ''}`}>
        <div class="young-notices">
          <LinkNotice problems={holder.problems} />
          <StorageNotice subject="game" />
        </div>
        <div class="dial-space">
          <a class="button round leave" href={href('/')} aria-label={words.young.leave}>
            <Icon name="cross" />
          </a>
          <SoundSwitch />
          {inLobby ? (
            <YoungLobby settings={settings} onChange={change} />
          ) : (
            <>
              <YoungDial
                key={seat}
                state={shown}
                seats={settings.seats}
                seat={seat}
                move={held && thrown?.type === 'move' ? thrown : undefined}
              />
              <button
                type="button"
                class="button round undo"
                aria-label={words.controls.undo}
                aria-disabled={!play.undo}
                onClick={play.undo}
              >
                <Icon name="undo" />
              </button>
              <button
                type="button"
                class="button round choose"
                aria-label={words.young.choices}
                onClick={() => setChoosing(true)}
              >
                <Icon name="sliders" />
              </button>
            </>
          )}
        </div>
        <YoungTurn
          holder={holder}
          play={play}
          seat={seat}
          onChoose={inLobby ? () => setChoosing(true) : undefined}
          onAgain={() => start(settings, phase === 'over')}
        />
      </div>
      {choosing && (
        <YoungChoices
          settings={settings}
          begun={!inLobby}
          onApply={change}
          onNewGame={(next) => {
            remember(next);
            start(next, false);
          }}
          onClose={() => setChoosing(false)}
        />
      )}
      {phase === 'over' && endingSeen !== match.events && (
        <YoungWinner
          state={shown}
          settings={settings}
          onAgain={(next) => start(next, true)}
          onClose={() => setEndingSeen(match.events)}
        />
      )}
    </div>
  );
}
