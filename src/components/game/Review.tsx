import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Chart } from '@components/charts/Chart';
import { Choice } from '@components/ui/Choice';
import { Dialog } from '@components/ui/Dialog';
import { movesOf, type GameState, type Settings } from '@lib/engine';
import { markedNames } from '@lib/game';
import { raceChart, totalsChart, waitsChart } from './review-charts';

interface Props {
  state: GameState;
  settings: Settings;
  onClose(): void;
}

/** A finished game in charts. */
export function Review({ state, settings, onClose }: Props): JSX.Element {
  const { seats, counter } = settings;
  const names = markedNames(seats);
  const [seat, setSeat] = useState(0);
  const moves = movesOf(state, seat);
  return (
    <Dialog title="How the game went" class="review" onClose={onClose}>
      <Chart {...raceChart(state, names, counter)} />
      {names.length > 1 && (
        <Choice
          label="Whose dice?"
          options={names.map((_, each) => each)}
          name={(each) => names[each]!}
          value={seat}
          onChange={setSeat}
        />
      )}
      <div class="review-pair">
        <Chart {...waitsChart(moves, names[seat]!, state.rules)} />
        <Chart {...totalsChart(moves, names[seat]!, state.rules)} />
      </div>
      {seats.some(({ kind }) => kind === 'computer') && (
        <p>
          <strong>Does the computer cheat?</strong> No. The screen’s dice are fixed before the game
          starts, and take no notice of whose turn it is or what they need. Compare its totals with
          yours: one game is a small sample, so expect both to be ragged.
        </p>
      )}
    </Dialog>
  );
}
