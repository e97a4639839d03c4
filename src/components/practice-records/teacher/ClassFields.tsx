import type { JSX } from 'preact';
import { LONGEST_NAME } from '@lib/practice';

export function TitleField({
  title,
  onChange,
}: {
  title: string;
  onChange(title: string): void;
}): JSX.Element {
  return (
    <label>
      <span class="field-label">Name of the class (optional)</span>
      <input
        type="text"
        autocomplete="off"
        maxLength={LONGEST_NAME}
        value={title}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

interface SaveProps {
  /** Absent while there is a question or a problem. */
  onSave?(event: Event): void;
  /** Throws away what was typed. Closing keeps it. */
  onCancel(): void;
}

export function SaveButtons({ onSave, onCancel }: SaveProps): JSX.Element {
  return (
    <>
      <button type="button" class="button" onClick={onCancel}>
        Cancel
      </button>
      <button type="button" class="button primary" disabled={!onSave} onClick={onSave}>
        Save the class
      </button>
    </>
  );
}
