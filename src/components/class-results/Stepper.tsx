import type { JSX } from 'preact';
import { Icon } from '@components/ui/Icon';
import { NumberField } from '@components/ui/NumberField';
import { isWithin, type Range } from '@lib/rules';

interface Props {
  label: string;
  value: number;
  range: Range;
  /** `change` gives the new value from the old. */
  onChange(change: (value: number) => number): void;
}

/** A number field between large − and + buttons. */
export function Stepper({ label, value, range, onChange }: Props): JSX.Element {
  const button = (by: number, word: string, icon: 'plus' | 'minus'): JSX.Element => {
    const possible = isWithin(value + by, range);
    const step = (old: number): number => (isWithin(old + by, range) ? old + by : old);
    return (
      <button
        type="button"
        class={`button ${word}`}
        aria-label={`${label}: one ${word}`}
        aria-disabled={!possible}
        onClick={() => possible && onChange(step)}
      >
        <Icon name={icon} />
      </button>
    );
  };
  return (
    // Typing replaces the number, rather than adding digits to it.
    <div class="stepper" onFocusIn={({ target }) => (target as HTMLInputElement).select?.()}>
      <NumberField
        label={label}
        value={value}
        range={range}
        onChange={(typed) => onChange(() => typed)}
      />
      {button(1, 'more', 'plus')}
      {button(-1, 'fewer', 'minus')}
    </div>
  );
}
