import type { JSX } from 'preact';
import type { Settings } from '@lib/game';
import { Switch } from './Switch';

type Value = Pick<Settings, 'start' | 'realDice' | 'counter'>;

interface Props {
  value: Value;
  onChange(part: Partial<Value>): void;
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
      <Switch
        label="Real dice: we throw, and tap them in"
        on={value.realDice}
        onChange={(realDice) => onChange({ realDice })}
      />
      <Switch
        label="Clock face: move a counter by the hour"
        on={value.counter}
        onChange={(counter) => onChange({ counter })}
      />
    </>
  );
}
