import type { JSX } from 'preact';
import { printWords as words } from '@lib/print';
import { numbersFrom } from '@lib/rules';
import { NumberTrack, WriteOn } from './blanks';
import { Sheet } from './Sheet';
import './score-sheet.css';

const GAMES = numbersFrom(1, 3);
const PLAYERS = numbersFrom(1, 4);

export function ScoreSheet(): JSX.Element {
  return (
    <Sheet title={words.scores.title}>
      {GAMES.map((game) => (
        <div key={game} class="score-game">
          <h3>{words.scores.game(game)}</h3>
          <WriteOn label={words.scores.winner} />
          {PLAYERS.map((player) => (
            <div key={player} class="score-row">
              <WriteOn label={words.sheet.name} />
              <NumberTrack />
            </div>
          ))}
        </div>
      ))}
    </Sheet>
  );
}
