import type { JSX } from 'preact';
import { Dialog } from '@components/ui/Dialog';
import { focusMistake, NumberField } from '@components/ui/NumberField';
import { MAX_NAME_LENGTH } from '@lib/game';
import { CLASS_SIZES, readNames, tidyName, type Register } from '@lib/practice';
import { countOf } from '@lib/text';

/** A register as it is being typed. */
export interface Draft {
  readonly title: string;
  /** Until one is typed, the size follows the list of names. */
  readonly size?: number;
  readonly list: string;
}

const USUAL_SIZE = 30;

interface Props {
  isNew: boolean;
  draft: Draft;
  onDraft(draft: Draft): void;
  onSave(details: Pick<Register, 'title' | 'size' | 'names'>): void;
  /** Throws the draft away. Closing keeps it. */
  onCancel(): void;
  onClose(): void;
}

export function RegisterDialog({
  isNew,
  draft,
  onDraft,
  onSave,
  onCancel,
  onClose,
}: Props): JSX.Element {
  const read = readNames(draft.list);
  const names = 'names' in read ? read.names : [];
  const size = Math.max(draft.size ?? (names.length || USUAL_SIZE), names.length, CLASS_SIZES.min);

  const save = (event: Event): void => {
    event.preventDefault();
    if (!focusMistake(event)) onSave({ title: tidyName(draft.title), size, names });
  };
  const footer = (
    <>
      <button type="button" class="button" onClick={onCancel}>
        Cancel
      </button>
      <button type="submit" form="register-form" class="button primary">
        Save the class
      </button>
    </>
  );

  return (
    <Dialog title={isNew ? 'Set up a class' : 'Pupils and names'} footer={footer} onClose={onClose}>
      <form id="register-form" class="fields" onSubmit={save}>
        <NumberField
          label="Number of pupils"
          value={draft.size ?? size}
          range={CLASS_SIZES}
          onChange={(typed) => onDraft({ ...draft, size: typed })}
        />
        <label>
          <span class="field-label">Name of the class (optional)</span>
          <input
            type="text"
            autocomplete="off"
            maxLength={MAX_NAME_LENGTH}
            value={draft.title}
            onInput={(event) => onDraft({ ...draft, title: event.currentTarget.value })}
          />
        </label>
        <div>
          <label>
            <span class="field-label">Pupils’ names (optional)</span>
            <textarea
              rows={6}
              autocomplete="off"
              spellcheck={false}
              placeholder="Type or paste a name a line, in register order"
              value={draft.list}
              aria-invalid={'problem' in read}
              aria-describedby="register-reading"
              onInput={(event) => onDraft({ ...draft, list: event.currentTarget.value })}
            />
          </label>
          <p
            id="register-reading"
            class={'problem' in read ? 'field-error' : 'note'}
            aria-live="polite"
          >
            {'problem' in read
              ? read.problem
              : names.length > 0 &&
                `${countOf(names.filter(Boolean).length, 'name')} for ${size} pupils. Number ${names.length} is ${names.at(-1)}.`}
          </p>
          <p class="note">
            Names stay on this device and in files that you save. No link or code ever holds them.
          </p>
        </div>
      </form>
    </Dialog>
  );
}
