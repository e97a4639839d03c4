import type { JSX } from 'preact';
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
      label="One number per throw"
      on={!doubleStep}
      disabled={disabled}
      onChange={(on) => onChange(!on)}
    />
  );
}
