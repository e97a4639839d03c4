import type { JSX } from 'preact';
import { textWords } from '@lib/text';
import { Switch } from './Switch';

interface Props {
  doubleStep: boolean;
  onChange(doubleStep: boolean): void;
  disabled?: boolean;
}

/** On is the standard rule; off allows the double step. */
export function StepRuleSwitch({ doubleStep, onChange, disabled }: Props): JSX.Element {
  return (
    <Switch
      label={textWords.rules.stepTitles.single}
      on={!doubleStep}
      disabled={disabled}
      onChange={(on) => onChange(!on)}
    />
  );
}
