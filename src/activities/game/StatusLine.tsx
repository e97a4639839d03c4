import type { JSX } from 'preact';
import { movesOf, needOf, roundOf, type GameState } from '@lib/engine';
import { describeTurn, words, type Player } from '@lib/game';

interface Props {
  state: GameState;
  players: readonly Player[];
  /** The seat in play is deciding on a claim, not taking a turn. */
  claiming: boolean;
}

export function StatusLine({ state, players, claiming }: Props): JSX.Element {
  const { rules, opening, ending, throwsTaken } = state;
  const { status } = words;
  const racing = !opening && !ending;
  const line = (parts: readonly unknown[]): string[] =>
    parts.flatMap((part) => (part ? ` · ${part}` : []));

  const progress = line([
    racing && !claiming && rules.turn === 'three' && status.throwOfThree(throwsTaken + 1),
    racing && rules.rounds && status.round(roundOf(state), rules.rounds),
    players.length === 1 && status.throws(movesOf(state).length),
  ]);
  // More than two would not fit the line, and each clock says it anyway.
  const wanting = players.length > 2 || !racing ? [] : players;

  return (
    <p class="table-status">
      <strong>{describeTurn(state, players, claiming)}</strong>
      <span class="status-progress">{progress}</span>
      <span class="status-needs">
        {line(wanting.map((player, seat) => status.needs(player, needOf(state, seat))))}
      </span>
    </p>
  );
}
