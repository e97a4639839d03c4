import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dice } from '@components/dice/Dice';
import { isThrown, type GameState } from '@lib/engine';
import { describeEntry } from '@lib/game';
import { countOf } from '@lib/english';

const SHOWN = 40;

interface Props {
  state: GameState;
  names: readonly string[];
  counter: boolean;
}

export function GameLog({ state: { log, rules }, names, counter }: Props): JSX.Element {
  const [whole, setWhole] = useState(false);
  const hidden = whole ? 0 : Math.max(0, log.length - SHOWN);
  return (
    // Closing it shortens it again, so that a long log never slows the game.
    <details class="fold" onToggle={() => setWhole(false)}>
      <summary>Game log</summary>
      <p class="note">{log.length > 0 ? 'Newest first.' : 'Nothing has happened yet.'}</p>
      <ol class="game-log" reversed start={log.length} aria-label="Game log">
        {log
          .slice(hidden)
          .map((entry, index) => (
            <li key={hidden + index}>
              {isThrown(entry) && <Dice dice={entry.dice} rules={rules} />}{' '}
              {describeEntry(entry, names, counter)}
            </li>
          ))
          .reverse()}
      </ol>
      {log.length > SHOWN && (
        <button type="button" class="button" onClick={() => setWhole(!whole)}>
          {whole ? `Show only the last ${SHOWN}` : `Show all ${countOf(log.length, 'event')}`}
        </button>
      )}
    </details>
  );
}
