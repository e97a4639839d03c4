import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Chart } from '@components/charts/Chart';
import { Choice } from '@components/ui/Choice';
import { Dialog } from '@components/ui/Dialog';
import { movesOf, type GameState, type Settings } from '@lib/engine';
import { playersOf, words } from '@lib/game';
import { raceChart, totalsChart, waitsChart } from './review-charts';

interface Props {
  state: GameState;
  settings: Settings;
  onClose(): void;
}

/** A finished game in charts. */
export function Review({ state, settings, onClose }: Props): JSX.Element {
  const { seats, counter } = settings;
  const players = playersOf(seats);
  const [seat, setSeat] = useState(0);
  const moves = movesOf(state, seat);
  return (
    <Dialog title={words.review.title} class="review" onClose={onClose}>
      <Chart {...raceChart(state, players, counter)} />
      {players.length > 1 && (
        <Choice
          label={words.review.whoseDice}
          options={players.map((_, each) => each)}
          name={(each) => players[each]!.name}
          value={seat}
          onChange={setSeat}
        />
      )}
      <div class="review-pair">
        <Chart {...waitsChart(moves, players[seat]!, state.rules)} />
        <Chart {...totalsChart(moves, players[seat]!, state.rules)} />
      </div>
      {seats.some(({ kind }) => kind === 'computer') && (
        <p>
          <strong>{words.review.cheats}</strong> {words.review.fair}
        </p>
      )}
    </Dialog>
  );
}
