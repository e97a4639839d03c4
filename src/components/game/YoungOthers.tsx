import type { JSX } from 'preact';
import { Token } from '@components/dice/Token';
import { words as diceWords } from '@components/dice/words';
import { needOf, turnOrder, type GameState, type Seat } from '@lib/engine';
import { seatNames } from '@lib/game';
import { numbersFrom } from '@lib/rules';

interface Props {
  state: GameState;
  seats: readonly Seat[];
  /** Whose clock is on show. */
  seat: number;
}

/** Those who are waiting, in turn order. One has room for a track; more have just their number. */
export function YoungOthers({ state, seats, seat }: Props): JSX.Element {
  const names = seatNames(seats);
  const waiting = turnOrder({ ...state, seat }).slice(1);
  return (
    <div class={waiting.length > 1 ? 'others many' : 'others'}>
      {waiting.map((other) => {
        const need = needOf(state, other);
        const label = diceWords.clock.label(names[other]!, { need, down: false });
        return (
          <div key={other} role="img" aria-label={label} dir="ltr">
            <span class="counter-disc">
              <Token seat={seats[other]!} />
            </span>
            {(waiting.length > 1 ? [need] : numbersFrom(1, state.rules.goal)).map((number) => (
              <b key={number} class={number < need ? 'made' : number === need ? 'needed' : ''}>
                {number}
              </b>
            ))}
          </div>
        );
      })}
    </div>
  );
}
