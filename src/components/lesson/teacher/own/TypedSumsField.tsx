import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readTypedSums } from '@lib/own-lessons';
import { GrowingBox } from './fields';

const LONGEST = 2000;

interface Props {
  id: string;
  label: string;
  sums: readonly string[];
  addends: number;
  example: string;
  onChange(sums: string[]): void;
}

/** What is typed stays on screen. Every sum that can be read is saved, and the rest are named. */
export function TypedSumsField(props: Props): JSX.Element {
  const { id, label, sums, addends, example, onChange } = props;
  const [typed, setTyped] = useState<string>();
  const [typing, setTyping] = useState(false);
  // Undo, or another tab, may have changed the list since.
  const current =
    typed !== undefined && String(readTypedSums(typed, addends).sums) === String(sums);
  const text = current ? typed : sums.join(', ');
  // A sum that is still being typed is not yet a mistake.
  const finished = typing
    ? text.slice(0, Math.max(0, ...[...',;\n'].map((sign) => text.lastIndexOf(sign))))
    : text;
  const { problems, remarks } = readTypedSums(finished, addends);

  return (
    <div>
      <label class="field-label" for={id}>
        {label}
      </label>
      <GrowingBox
        id={id}
        class="own-sums"
        dir="ltr"
        spellcheck={false}
        maxLength={LONGEST}
        placeholder={`Such as ${example}`}
        value={text}
        aria-invalid={problems.length > 0}
        aria-describedby={`${id}-said`}
        onBlur={() => setTyping(false)}
        onInput={({ currentTarget: { value } }) => {
          const unfinished = /(^|[,;\n\s+=?])[+=?\s\d]?$/.test(value) && !/\+\s*\d+$/.test(value);
          setTyped(value);
          setTyping(unfinished);
          onChange(readTypedSums(value, addends).sums);
        }}
      />
      <div id={`${id}-said`} aria-live="polite">
        {problems.length > 0 && <p class="field-error">{problems.slice(0, 3).join(' ')}</p>}
        {remarks.length > 0 && <p class="note">{remarks.join(' ')}</p>}
      </div>
    </div>
  );
}
