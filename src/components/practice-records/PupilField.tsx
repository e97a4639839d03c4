import type { JSX } from 'preact';
import { nameOfPupil, type Register } from '@lib/practice';

interface Props {
  label: string;
  register: Register;
  pupils: readonly { id: string }[];
  value?: string;
  onChange(pupil: string): void;
}

export function PupilField({ label, register, pupils, value, onChange }: Props): JSX.Element {
  return (
    <label>
      <span class="field-label">{label}</span>
      <select value={value ?? ''} onChange={(event) => onChange(event.currentTarget.value)}>
        {value === undefined && <option value="">Choose a pupil</option>}
        {pupils.map(({ id }) => (
          <option key={id} value={id}>
            {nameOfPupil(register, id)}
          </option>
        ))}
      </select>
    </label>
  );
}
