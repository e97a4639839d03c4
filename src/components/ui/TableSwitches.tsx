import type { JSX } from 'preact';
import type { Settings } from '@lib/engine';
import { Switch } from './Switch';
import { uiWords as words } from './words';

type Value = Pick<Settings, 'start' | 'realDice' | 'counter'>;

interface Props<Held = Value> {
  value: Held;
  onChange(part: Partial<Held>): void;
}

export function RealDiceSwitch({ value, onChange }: Props<{ realDice: boolean }>): JSX.Element {
  return (
    <Switch
      label={words.rules.realDice}
      on={value.realDice}
      onChange={(realDice) => onChange({ realDice })}
    />
  );
}

/** The choices that any table has, whether of players or of teams. */
export function TableSwitches(props: Props): JSX.Element {
  return (
    <>
      <RealDiceSwitch {...props} />
      <StyleSwitches {...props} />
    </>
  );
}

export function StyleSwitches({ value, onChange }: Props): JSX.Element {
  return (
    <>
      <Switch
        label={words.rules.highestStarts}
        on={value.start === 'high'}
        onChange={(on) => onChange({ start: on ? 'high' : 'first' })}
      />
      <Switch
        label={words.rules.counter}
        on={value.counter}
        onChange={(counter) => onChange({ counter })}
      />
    </>
  );
}
