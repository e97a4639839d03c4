import type { JSX } from 'preact';
import { Dialog } from '@components/ui/Dialog';
import { focusMistake, NumberField } from '@components/ui/NumberField';
import {
  CLASS_SIZES,
  MOST_PUPILS,
  newClassId,
  registerOf,
  tidyName,
  type Register,
} from '@lib/practice';
import { inPlaces } from '@lib/practice-records';
import { SaveButtons, TitleField } from './ClassFields';
import { ListField, NO_LIST, type List } from './ListField';

export interface NewClass {
  readonly title: string;
  /** Until one is typed, the size follows the list of names. */
  readonly size?: number;
  readonly list: List;
}

const USUAL_SIZE = 30;

interface Props {
  typed?: NewClass;
  onType(typed?: NewClass): void;
  onSave(register: Register): void;
  onClose(): void;
}

export function NewClassDialog({
  typed = { title: '', list: NO_LIST },
  onType,
  onSave,
  onClose,
}: Props): JSX.Element {
  const names = inPlaces(typed.list.names ?? []);
  const size = Math.max(typed.size ?? (names.length || USUAL_SIZE), names.length, CLASS_SIZES.min);
  const tooMany = names.length > MOST_PUPILS;
  const save = (event: Event): void => {
    if (!focusMistake(event))
      onSave({ ...registerOf(newClassId(), size, names), title: tidyName(typed.title) });
  };
  const ready = typed.list.names && !tooMany ? save : undefined;
  const cancel = (): void => {
    onType();
    onClose();
  };

  return (
    <Dialog
      title="Set up a class"
      footer={<SaveButtons onSave={ready} onCancel={cancel} />}
      onEnter={ready}
      onClose={onClose}
    >
      <div class="fields">
        <TitleField title={typed.title} onChange={(title) => onType({ ...typed, title })} />
        <NumberField
          label="Number of pupils"
          value={typed.size ?? size}
          range={CLASS_SIZES}
          onChange={(size) => onType({ ...typed, size })}
        />
        <ListField
          list={typed.list}
          placeholder="Type or paste a name a line, in register order"
          onChange={(list) => onType({ ...typed, list })}
        />
        {tooMany && (
          <p class="field-error" role="alert">
            That is {names.length} pupils. A class holds up to {MOST_PUPILS}.
          </p>
        )}
        {names.length > 0 && !tooMany && (
          <ol class="new-pupils" aria-label="The pupils who will be added">
            {registerOf('', size, names).pupils.map(({ id, name }) => (
              <li key={id}>{name ? <bdi>{name}</bdi> : <span class="note">No name</span>}</li>
            ))}
          </ol>
        )}
        <p class="note">
          Names stay on this device and in files that you save. No link or code ever holds them.
        </p>
      </div>
    </Dialog>
  );
}
