import type { JSX } from 'preact';
import { Clock, clockAt } from '@components/dice/Clock';
import { Dice } from '@components/dice/Dice';
import { lastPlayOf, needOf, type GameState, type Settings } from '@lib/engine';
import { gainedIn, isDisguised, summarisePlay, waitOf, words } from '@lib/game';

interface Props {
  state: GameState;
  seat: number;
  name: string;
  settings: Settings;
}

/** A player's clock, with their last throw left beside it for a slow reader. */
export function SeatView({ state, seat, name, settings }: Props): JSX.Element {
  const { rules, places, ending } = state;
  const { counter, seats } = settings;
  const last = lastPlayOf(state, seat);
  const gained = last ? gainedIn(last) : [];
  const wait = waitOf(state, seat);
  const inPlay = ending ? ending.winners.includes(seat) : state.seat === seat;

  return (
    <div class={inPlay ? 'seat in-play' : 'seat'}>
      <p class="seat-name" dir="auto">
        {name}
      </p>
      <div class="seat-clock">
        <Clock name={name} {...clockAt(places[seat]!, rules)} justMade={gained} counter={counter} />
        {isDisguised(seats[seat]!) && <span class="seat-tag">{words.names.computerTag}</span>}
      </div>
      <p class={gained.length > 0 ? 'seat-last hit' : 'seat-last'}>
        {last && (
          <>
            <Dice dice={(last.type === 'claim' ? last.move : last).dice} rules={rules} />
            <span>
              {wait ? words.waiting.tries(wait, needOf(state, seat)) : summarisePlay(last, counter)}
            </span>
          </>
        )}
      </p>
    </div>
  );
}
