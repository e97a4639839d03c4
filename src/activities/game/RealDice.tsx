import type { JSX } from 'preact';
import { DicePicker } from '@components/dice/DicePicker';
import type { PanelProps } from '@components/stage/staged';
import { Dialog } from '@components/ui/Dialog';
import { stateOf } from '@lib/engine';
import { playersOf, throwDice, words, type PlayedMatch } from '@lib/game';

export function RealDice({ state, onChange, onClose }: PanelProps<PlayedMatch>): JSX.Element {
  const { seat, rules } = stateOf(state);
  const title = words.controls.tapIn(playersOf(state.settings.seats)[seat]!);
  return (
    <Dialog title={title} class="tap-in by-clicker" onClose={onClose}>
      <DicePicker
        rules={rules}
        onPick={(dice) => {
          onClose();
          onChange(throwDice(state, dice));
        }}
      />
    </Dialog>
  );
}
