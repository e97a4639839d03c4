import type { ComponentChildren, JSX } from 'preact';
import { StepRuleSwitch } from '@components/ui/StepRuleSwitch';
import { switchStepRule } from '@lib/engine';
import { allowsDoubleStep } from '@lib/rules';
import { words } from '@lib/game';
import { SoundSwitch } from './SoundSwitch';
import type { MatchHolder } from './use-match';
import type { Play } from './use-play';

interface Props {
  holder: MatchHolder;
  play: Play;
  onRuleChange?(doubleStep: boolean): void;
  onSettings?(): void;
  onReview?(): void;
  onNewGame(): void;
  /** A page's own button. */
  children?: ComponentChildren;
}

export function Toolbar(props: Props): JSX.Element {
  const { holder, play, onRuleChange, onSettings, onReview, onNewGame } = props;
  const switchRule = (doubleStep: boolean): void => {
    // A throw that wins, or that has to be read, may still be in the air.
    if (play.actual.ending || holder.state.unread) return;
    if (holder.update(switchStepRule(holder.state, doubleStep))) onRuleChange?.(doubleStep);
  };
  return (
    <div class="button-row toolbar">
      {onSettings && (
        <button type="button" class="button" onClick={onSettings}>
          {words.settings.title}
        </button>
      )}
      <button type="button" class="button" aria-disabled={!play.undo} onClick={play.undo}>
        {words.controls.undo}
      </button>
      {props.children}
      <button type="button" class="button" onClick={onNewGame}>
        {words.controls.newGame}
      </button>
      {onReview && (
        <button type="button" class="button" onClick={onReview}>
          {words.controls.review}
        </button>
      )}
      <SoundSwitch />
      {allowsDoubleStep(play.actual.rules) && !holder.state.settings.counter && (
        <div class="step-rule">
          <StepRuleSwitch
            doubleStep={play.actual.rules.doubleStep}
            disabled={
              play.phase === 'over' || play.phase === 'asking' || holder.standing === 'offered'
            }
            onChange={switchRule}
          />
          <span class="note">{words.controls.stepNote}</span>
        </div>
      )}
    </div>
  );
}
