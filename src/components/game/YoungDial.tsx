import type { JSX } from 'preact';
import { Clock, clockAt } from '@components/dice/Clock';
import { PlacedDie } from '@components/dice/Die';
import { Token } from '@components/dice/Token';
import type { GameState, Move, Seat } from '@lib/engine';
import { seatNames } from '@lib/game';
import { FACES } from '@lib/rules';

interface Props {
  state: GameState;
  seats: readonly Seat[];
  seat: number;
  /** The throw on show. Its number stays in the middle until the turn passes. */
  move?: Move;
}

/** One player's clock, with their animal and the number to look for, as a numeral and as pips. */
export function YoungDial({ state, seats, seat, move }: Props): JSX.Element {
  const standing = clockAt(state.places[seat]!, state.rules);
  const number = move?.need ?? standing.need;
  const made = move?.reading.gained ?? [];
  const onADie = number <= FACES.length;
  return (
    <div class="dial-box">
      <Clock name={seatNames(seats)[seat]!} {...standing} justMade={made}>
        <g class={made.length > 0 ? 'wanted got' : 'wanted'}>
          <g class="face">
            <Token seat={seats[seat]!} place={{ x: -28, y: -57, width: 56, height: 56 }} />
          </g>
          <text class="figure" x={onADie ? -19 : 0} y="43">
            {number}
          </text>
          {onADie && <PlacedDie face={number} which={0} x={20} y={24} size={33} />}
        </g>
      </Clock>
    </div>
  );
}
