import type { JSX } from 'preact';
import { clipName } from '@lib/engine';

interface Props {
  label: string;
  name: string;
  /** What a blank name will be shown as. */
  standIn: string;
  onChange(name: string): void;
}

export function NameField({ label, name, standIn, onChange }: Props): JSX.Element {
  return (
    <input
      type="text"
      dir="auto"
      autocomplete="off"
      aria-label={label}
      placeholder={standIn}
      value={name}
      // `maxlength` counts an emoji as several characters, and can cut one in half.
      onInput={(event) => onChange(clipName(event.currentTarget.value))}
    />
  );
}
