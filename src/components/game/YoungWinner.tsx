import type { JSX } from 'preact';
import { Clock, clockAt } from '@components/dice/Clock';
import { Token } from '@components/dice/Token';
import { Dialog } from '@components/ui/Dialog';
import { Icon } from '@components/ui/Icon';
import type { GameState, Settings } from '@lib/engine';
import { describeHowFar, longerGoal, playersOf, withGoal, words } from '@lib/game';
import { Confetti } from './Confetti';
import { useArrival } from './use-arrival';

interface Props {
  state: GameState;
  settings: Settings;
  onAgain(settings: Settings): void;
  onClose(): void;
}

export function YoungWinner({ state, settings, onAgain, onClose }: Props): JSX.Element {
  const { seats } = settings;
  const players = playersOf(seats);
  const winner = state.ending!.winners[0]!;
  const longer = longerGoal(state.rules);
  const { young } = words;
  return (
    <Dialog
      title={young.wins(players[winner]!)}
      class={`winner felt ${useArrival()}`}
      onClose={onClose}
    >
      <Confetti />
      <div class="dial-space">
        <div class="dial-box">
          <Clock name={players[winner]!.name} {...clockAt(state.places[winner]!, state.rules)}>
            <g class="face">
              <Token seat={seats[winner]!} place={{ x: -46, y: -46, width: 92, height: 92 }} />
            </g>
          </Clock>
        </div>
      </div>
      <ul class={seats.length > 3 ? 'runners-up many' : 'runners-up'}>
        {seats.map(
          (seat, index) =>
            index !== winner && (
              <li key={index}>
                <span class="counter-disc">
                  <Token seat={seat} />
                </span>
                {describeHowFar(state, index, players[index]!)}
              </li>
            ),
        )}
      </ul>
      <div class="onward">
        <button type="button" class="button primary" onClick={() => onAgain(settings)}>
          <Icon name="again" /> {young.again}
        </button>
        {longer && (
          <button type="button" class="button" onClick={() => onAgain(withGoal(settings, longer))}>
            {young.longer(longer)}
          </button>
        )}
      </div>
    </Dialog>
  );
}
