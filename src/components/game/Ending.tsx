import type { JSX } from 'preact';
import { Clock, clockAt } from '@components/dice/Clock';
import { Dice } from '@components/dice/Dice';
import { Dialog } from '@components/ui/Dialog';
import { Icon } from '@components/ui/Icon';
import { isSolo, isVersus, lastThrowOf, stateOf, type Match, type Result } from '@lib/engine';
import { describeEnding, describeSoloEnding, playersOf, words } from '@lib/game';
import { Confetti } from './Confetti';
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
  const lost = isVersus(match) && winners.every((seat) => seats[seat]!.kind === 'computer');
  const cheers = !lost && (reason === 'goal' || !isSolo(match));
  // Someone who has lost is shown how far they got, and not the computer's finished clock.
  const pictured = lost ? seats.findIndex(({ kind }) => kind === 'person') : winners[0]!;
  const [title, ...lines] = isSolo(match)
    ? describeSoloEnding(match, results)
    : describeEnding(state, players, counter);

  return (
    <Dialog title={title!} class={`ending ${useArrival()}`} onClose={onClose}>
      <div class="ending-picture felt" aria-hidden="true">
        {cheers && <Confetti />}
        <Clock
          name={players[pictured]!.name}
          {...clockAt(state.places[pictured]!, state.rules)}
          counter={counter}
        />
        {reason === 'goal' && !lost && <Dice dice={lastThrowOf(state)!.dice} rules={state.rules} />}
      </div>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {lost && <p>{words.ending.allLuck}</p>}
      <div class="button-row">
        <button type="button" class="button primary" onClick={onPlayAgain}>
          <Icon name="again" /> {words.controls.playAgain}
        </button>
        {onReview && (
          <button type="button" class="text-button" onClick={onReview}>
            {words.controls.review}
          </button>
        )}
      </div>
    </Dialog>
  );
}
