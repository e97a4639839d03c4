import type { JSX } from 'preact';
import { Clock } from '@components/dice/Clock';
import { Dice } from '@components/dice/Dice';
import { isThrown, type GameState } from '@lib/game';
import { isHit, totalOf } from '@lib/rules';
import { summariseReading } from '@lib/text';

interface Props {
  state: GameState;
  seat: number;
  name: string;
  counter: boolean;
}

/** A player's clock, with their last throw left beside it for a slow reader. */
export function SeatView({ state, seat, name, counter }: Props): JSX.Element {
  const last = state.log.filter(isThrown).findLast((entry) => entry.seat === seat);
  const move = last?.type === 'move' ? last : undefined;
  const inPlay = state.ending ? state.ending.winners.includes(seat) : state.seat === seat;

  return (
    <div class={inPlay ? 'seat in-play' : 'seat'}>
      <p class="seat-name" dir="auto">
        {name}
      </p>
      <Clock
        name={name}
        need={state.needs[seat]!}
        goal={state.rules.goal}
        justMade={move?.reading.gained}
        counter={counter}
      />
      <p class={move && isHit(move.reading) ? 'seat-last hit' : 'seat-last'}>
        {last && (
          <>
            <Dice dice={last.dice} />
            <span>
              {move ? summariseReading(move.need, move.reading) : `Total ${totalOf(last.dice)}`}
            </span>
          </>
        )}
      </p>
    </div>
  );
}
