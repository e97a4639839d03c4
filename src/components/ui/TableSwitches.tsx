import type { JSX } from 'preact';
import type { Settings } from '@lib/engine';
import { Switch } from './Switch';

type Value = Pick<Settings, 'start' | 'realDice' | 'counter'>;

interface Props {
  value: Value;
  onChange(part: Partial<Value>): void;
}

export function RealDiceSwitch({ value, onChange }: Props): JSX.Element {
  return (
    <Switch
      label="Real dice: we throw, and tap them in"
      on={value.realDice}
      onChange={(realDice) => onChange({ realDice })}
    />
  );
}

/** The choices that any table has, whether of players or of teams. */
export function TableSwitches({ value, onChange }: Props): JSX.Element {
  return (
    <>
      <Switch
        label="Highest throw starts"
        on={value.start === 'high'}
        onChange={(on) => onChange({ start: on ? 'high' : 'first' })}
      />
      <RealDiceSwitch value={value} onChange={onChange} />
      <Switch
        label="Clock face: move a counter by the hour"
        on={value.counter}
        onChange={(counter) => onChange({ counter })}
      />
    </>
  );
}
