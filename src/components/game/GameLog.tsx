import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { isThrown, type GameState } from '@lib/game';
import { describeEntry } from '@lib/text';

const SHOWN = 40;

interface Props {
  state: GameState;
  names: readonly string[];
  counter: boolean;
}

export function GameLog({ state: { log }, names, counter }: Props): JSX.Element {
  const latest = [...log.entries()].slice(-SHOWN).reverse();
  return (
    <details class="fold">
      <summary>Game log</summary>
      <p class="note">
        {log.length > 0 ? `The last ${SHOWN} events, newest first.` : 'Nothing has happened yet.'}
      </p>
      <ol class="game-log" reversed start={log.length} aria-label="Game log">
        {latest.map(([index, entry]) => (
          <li key={index}>
            {isThrown(entry) && <Dice dice={entry.dice} />} {describeEntry(entry, names, counter)}
          </li>
        ))}
      </ol>
    </details>
  );
}
