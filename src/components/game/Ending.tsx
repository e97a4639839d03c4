import type { JSX } from 'preact';
import { Clock, clockAt } from '@components/dice/Clock';
import { Dice } from '@components/dice/Dice';
import { Dialog } from '@components/ui/Dialog';
import { isSolo, lastThrowOf, stateOf, type Match, type Result } from '@lib/engine';
import { describeEnding, describeSoloEnding, markedNames } from '@lib/game';
import { describeWinners } from '@lib/text';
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
  const names = markedNames(seats);
  const { winners, reason } = state.ending!;
  const winner = winners[0]!;
  const [title, ...lines] = isSolo(match)
    ? describeSoloEnding(match, results)
    : [describeWinners(winners, names), ...describeEnding(state, names, counter)];

  return (
    <Dialog title={title!} class={`ending ${useArrival()}`} onClose={onClose}>
      <div class="ending-picture felt" aria-hidden="true">
        <Clock
          name={names[winner]!}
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
          Play again
        </button>
        {onReview && (
          <button type="button" class="button" onClick={onReview}>
            See the charts
          </button>
        )}
      </div>
    </Dialog>
  );
}
