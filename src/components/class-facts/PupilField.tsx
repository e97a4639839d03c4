import type { JSX } from 'preact';
import { nameOfPupil, type Register } from '@lib/practice';

interface Props {
  label: string;
  register: Register;
  pupils: readonly number[];
  value?: number;
  onChange(pupil: number): void;
}

export function PupilField({ label, register, pupils, value, onChange }: Props): JSX.Element {
  return (
    <label>
      <span class="field-label">{label}</span>
      <select value={value ?? ''} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {value === undefined && <option value="">Choose a pupil</option>}
        {pupils.map((pupil) => (
          <option key={pupil} value={pupil}>
            {nameOfPupil(register, pupil)}
          </option>
        ))}
      </select>
    </label>
  );
}
