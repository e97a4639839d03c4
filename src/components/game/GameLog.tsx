import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { ShowMore, useShortList } from '@components/ui/ShowMore';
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
  const list = useShortList(SHOWN);
  const hidden = Math.max(0, log.length - list.limit);
  return (
    // Closing it shortens it again, so that a long log never slows the game.
    <details class="fold" onToggle={list.shorten}>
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
      <ShowMore
        list={list}
        left={hidden}
        look="button"
        fewer={`Show only the last ${SHOWN}`}
      >{`Show all ${countOf(log.length, 'event')}`}</ShowMore>
    </details>
  );
}
