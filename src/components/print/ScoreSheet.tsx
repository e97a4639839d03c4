import type { JSX } from 'preact';
import { numbersFrom } from '@lib/rules';
import { NumberTrack, WriteOn } from './blanks';
import { Sheet } from './Sheet';
import './score-sheet.css';

const GAMES = numbersFrom(1, 3);
const PLAYERS = numbersFrom(1, 4);

export function ScoreSheet(): JSX.Element {
  return (
    <Sheet title="Score sheet">
      {GAMES.map((game) => (
        <div key={game} class="score-game">
          <h3>Game {game}</h3>
          <WriteOn label="Winner" />
          {PLAYERS.map((player) => (
            <div key={player} class="score-row">
              <WriteOn label="Name" />
              <NumberTrack />
            </div>
          ))}
        </div>
      ))}
    </Sheet>
  );
}
