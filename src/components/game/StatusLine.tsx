import type { JSX } from 'preact';
import { movesOf, needOf, roundOf, type GameState } from '@lib/engine';
import { countOf } from '@lib/english';
import { possessive, withVerb } from '@lib/text';

interface Props {
  state: GameState;
  names: readonly string[];
  /** The seat in play is deciding on a claim, not taking a turn. */
  claiming: boolean;
}

export function StatusLine({ state, names, claiming }: Props): JSX.Element {
  const { rules, places, seat, opening, ending } = state;
  const needs = places.map((_, each) => needOf(state, each));
  const racing = !opening && !ending;
  const line = (parts: readonly unknown[]): string[] =>
    parts.flatMap((part) => (part ? ` · ${part}` : []));

  const turn = opening ? 'throw to start' : claiming ? 'chance to claim' : 'turn';
  const progress = line([
    racing && !claiming && rules.turn === 'three' && `Throw ${state.throwsTaken + 1} of 3`,
    racing && rules.rounds && `Round ${roundOf(state)} of ${rules.rounds}`,
    needs.length === 1 && countOf(movesOf(state).length, 'throw'),
  ]);
  // More than two would not fit the line, and each clock says it anyway.
  const wanted = needs.length > 2 || !racing ? [] : needs;

  return (
    <p class="table-status">
      <strong>{ending ? 'Game over' : `${possessive(names[seat]!)} ${turn}`}</strong>
      <span class="status-progress">{progress}</span>
      <span class="status-needs">
        {line(wanted.map((need, each) => `${withVerb(names[each]!, 'need')} ${need}`))}
      </span>
    </p>
  );
}
