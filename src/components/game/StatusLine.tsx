import type { JSX } from 'preact';
import { movesOf, roundOf, type GameState } from '@lib/game';
import { countOf, possessive, withVerb } from '@lib/text';

interface Props {
  state: GameState;
  names: readonly string[];
}

export function StatusLine({ state, names }: Props): JSX.Element {
  const { rules, needs, seat, opening, ending } = state;
  const racing = !opening && !ending;
  // More than two would not fit the line, and each clock says it anyway.
  const seats = needs.length > 2 ? [] : needs.map((_, each) => each);

  const turn = `${possessive(names[seat]!)} ${opening ? 'throw to start' : 'turn'}`;
  const details = [
    racing && rules.turn === 'three' && `Throw ${state.throwsTaken + 1} of 3`,
    racing && rules.rounds && `Round ${roundOf(state)} of ${rules.rounds}`,
    needs.length === 1 && countOf(movesOf(state).length, 'throw'),
    ...seats.map((each) => racing && `${withVerb(names[each]!, 'need')} ${needs[each]}`),
  ].filter(Boolean);

  return (
    <p class="table-status">
      <strong>{ending ? 'Game over' : turn}</strong>
      {details.map((detail) => ` · ${detail}`)}
    </p>
  );
}
