import type { JSX } from 'preact';
import { StepRuleSwitch } from '@components/ui/StepRuleSwitch';
import { switchStepRule } from '@lib/engine';
import { allowsDoubleStep } from '@lib/rules';
import type { MatchHolder } from './use-match';
import type { Play } from './use-play';

interface Props {
  holder: MatchHolder;
  play: Play;
  onRuleChange?(doubleStep: boolean): void;
  onSettings?(): void;
  onReview?(): void;
  onNewGame(): void;
}

export function Toolbar(props: Props): JSX.Element {
  const { holder, play, onRuleChange, onSettings, onReview, onNewGame } = props;
  const switchRule = (doubleStep: boolean): void => {
    // A throw that wins, or that has to be read, may still be in the air.
    if (play.actual.ending || holder.match.unread) return;
    if (holder.update(switchStepRule(holder.match, doubleStep))) onRuleChange?.(doubleStep);
  };
  return (
    <div class="button-row toolbar">
      {onSettings && (
        <button type="button" class="button" onClick={onSettings}>
          Players and rules
        </button>
      )}
      <button type="button" class="button" aria-disabled={!play.undo} onClick={play.undo}>
        Undo
      </button>
      <button type="button" class="button" onClick={onNewGame}>
        New game
      </button>
      {onReview && (
        <button type="button" class="button" onClick={onReview}>
          See the charts
        </button>
      )}
      {allowsDoubleStep(play.actual.rules) && !holder.match.settings.counter && (
        <StepRuleSwitch
          doubleStep={play.actual.rules.doubleStep}
          disabled={
            play.phase === 'over' || play.phase === 'asking' || holder.standing === 'offered'
          }
          onChange={switchRule}
        />
      )}
    </div>
  );
}
