import type { JSX } from 'preact';
import { Clock, clockAt } from '@components/dice/Clock';
import { Dice } from '@components/dice/Dice';
import { Dialog } from '@components/ui/Dialog';
import { isSolo, lastThrowOf, stateOf, type Match, type Result } from '@lib/engine';
import { describeEnding, describeSoloEnding, playersOf, words } from '@lib/game';
import { useArrival } from './use-arrival';

interface Props {
  match: Match;
  results?: readonly Result[];
  onPlayAgain(): void;
  onReview?(): void;
  onClose(): void;
}

export function Ending(props: Props): JSX.Element {
  const { match, results, onPlayAgain, onReview, onClose } = props;
  const state = stateOf(match);
  const { seats, counter } = match.settings;
  const players = playersOf(seats);
  const { winners, reason } = state.ending!;
  const winner = winners[0]!;
  const [title, ...lines] = isSolo(match)
    ? describeSoloEnding(match, results)
    : describeEnding(state, players, counter);

  return (
    <Dialog title={title!} class={`ending ${useArrival()}`} onClose={onClose}>
      <div class="ending-picture felt" aria-hidden="true">
        <Clock
          name={players[winner]!.name}
          {...clockAt(state.places[winner]!, state.rules)}
          counter={counter}
        />
        {reason === 'goal' && <Dice dice={lastThrowOf(state)!.dice} rules={state.rules} />}
      </div>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <div class="button-row">
        <button type="button" class="button primary" onClick={onPlayAgain}>
          {words.controls.playAgain}
        </button>
        {onReview && (
          <button type="button" class="button" onClick={onReview}>
            {words.controls.review}
          </button>
        )}
      </div>
    </Dialog>
  );
}
