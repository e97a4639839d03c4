import type { JSX } from 'preact';
import { readNames, type Listed } from '@lib/practice';

/** A pasted list, and its names once it has been read. */
export interface List {
  readonly text: string;
  readonly names?: readonly Listed[];
}

export const NO_LIST: List = { text: '', names: [] };

interface Props {
  list: List;
  placeholder: string;
  onChange(list: List): void;
}

export function ListField({ list, placeholder, onChange }: Props): JSX.Element {
  const read = readNames(list.text);
  const type = (text: string): void => {
    const read = readNames(text);
    const names =
      'names' in read
        ? read.names.flatMap((name, at) =>
            name ? { name, number: /\d/.test(text) ? at + 1 : undefined } : [],
          )
        : undefined;
    onChange({ text, names });
  };
  return (
    <div>
      <label>
        <span class="field-label">Pupils’ names (optional)</span>
        <textarea
          rows={3}
          autocomplete="off"
          spellcheck={false}
          placeholder={placeholder}
          value={list.text}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <p class="field-error" aria-live="polite">
        {'problem' in read && read.problem}
      </p>
    </div>
  );
}
