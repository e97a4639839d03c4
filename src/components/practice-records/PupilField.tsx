import type { JSX } from 'preact';
import { nameOfPupil, type Register } from '@lib/practice';
import { recordsWords as words } from '@lib/practice-records';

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
        {value === undefined && <option value="">{words.sets.choosePupil}</option>}
        {pupils.map(({ id }) => (
          <option key={id} value={id}>
            {nameOfPupil(register, id)}
          </option>
        ))}
      </select>
    </label>
  );
}
