import type { JSX } from 'preact';
import { Clock } from '@components/dice/Clock';
import { Dice } from '@components/dice/Dice';
import { Dialog } from '@components/ui/Dialog';
import { isSolo, movesOf, type GameState, type Match, type Result } from '@lib/game';
import { describeEnding, describeWinners } from '@lib/text';
import { describeSoloEnding } from './records';
import { useTapGuard } from './use-tap-guard';

interface Props {
  match: Match;
  state: GameState;
  names: readonly string[];
  results?: readonly Result[];
  onPlayAgain(): void;
  onReview?(): void;
  onClose(): void;
}

export function Ending(props: Props): JSX.Element {
  const { match, state, names, results, onPlayAgain, onReview, onClose } = props;
  const guard = useTapGuard();

  const { winners, reason } = state.ending!;
  const winner = winners[0]!;
  const [title, ...lines] = isSolo(match)
    ? describeSoloEnding(match, results)
    : [describeWinners(winners, names), ...describeEnding(state, names)];

  return (
    <Dialog title={title!} class={`ending ${guard}`} onClose={onClose}>
      <div class="ending-picture felt" aria-hidden="true">
        <Clock name={names[winner]!} need={state.needs[winner]!} goal={state.rules.goal} />
        {reason === 'goal' && <Dice dice={movesOf(state).at(-1)!.dice} />}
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
