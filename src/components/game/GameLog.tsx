import type { JSX } from 'preact';
import { Dice } from '@components/dice/Dice';
import { ShowMore, useShortList } from '@components/ui/ShowMore';
import { isThrown, type GameState } from '@lib/engine';
import { describeEntry, words, type Player } from '@lib/game';

const SHOWN = 40;

interface Props {
  state: GameState;
  players: readonly Player[];
  counter: boolean;
}

export function GameLog({ state: { log, rules }, players, counter }: Props): JSX.Element {
  const list = useShortList(SHOWN);
  const hidden = Math.max(0, log.length - list.limit);
  return (
    // Closing it shortens it again, so that a long log never slows the game.
    <details class="fold" open onToggle={list.shorten}>
      <summary>{words.log.title}</summary>
      <p class="note">{log.length > 0 ? words.log.order : words.log.empty}</p>
      <ol class="game-log" reversed start={log.length} aria-label={words.log.title}>
        {log
          .slice(hidden)
          .map((entry, index) => (
            <li key={hidden + index}>
              {isThrown(entry) && <Dice dice={entry.dice} rules={rules} />}{' '}
              {describeEntry(entry, players, counter)}
            </li>
          ))
          .reverse()}
      </ol>
      <ShowMore list={list} left={hidden} look="button" fewer={words.log.showLast(SHOWN)}>
        {words.log.showAll(log.length)}
      </ShowMore>
    </details>
  );
}
