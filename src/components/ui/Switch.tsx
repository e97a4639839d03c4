import type { JSX } from 'preact';

interface Props {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
  disabled?: boolean;
}

export function Switch({ label, on, onChange, disabled }: Props): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        autocomplete="off"
        checked={on}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
