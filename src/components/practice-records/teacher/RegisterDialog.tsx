import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Dialog } from '@components/ui/Dialog';
import type { Register } from '@lib/practice';
import {
  applyDraft,
  draftOf,
  isInQuestion,
  matchList,
  rollChanges,
  type Draft,
} from '@lib/practice-records';
import { countOf, formFor } from '@lib/english';
import { SaveButtons, TitleField } from './ClassFields';
import { ListField, NO_LIST, type List } from './ListField';
import { RegisterLines } from './RegisterLines';
import { describeRoll } from '../describe';

export interface Editing {
  readonly draft: Draft;
  readonly list: List;
}

interface Props {
  register: Register;
  editing?: Editing;
  onEdit(editing?: Editing): void;
  onSave(register: Register): void;
  onClose(): void;
}

function goToQuestion(): void {
  const unanswered = [...document.querySelectorAll('.lines form')].find(
    (form) => !form.querySelector(':checked'),
  );
  unanswered?.scrollIntoView({ block: 'center' });
  unanswered?.querySelector('input')?.focus();
}

/** Who is in the class. What saving would do is always in view. */
export function RegisterDialog({ register, editing, onEdit, onSave, onClose }: Props): JSX.Element {
  const { draft, list } = editing ?? { draft: draftOf(register), list: NO_LIST };
  const made = useMemo(() => applyDraft(register, draft), [register, editing]);
  const question = draft.lines.find(isInQuestion);
  const ready = typeof made !== 'string' && !question && list.names ? made : undefined;

  const paste = (pasted: List): void => {
    const fresh = draftOf(register);
    const lines = pasted.names?.length ? matchList(register, pasted.names) : fresh.lines;
    onEdit({ list: pasted, draft: { ...fresh, title: draft.title, lines } });
  };
  const cancel = (): void => {
    onEdit();
    onClose();
  };
  const outcome = (): string[] => {
    if (!list.names) return ['There is something to settle about the pasted list.'];
    if (typeof made === 'string') return [made];
    if (question) return [`Say who ${question.name} is.`];
    const changes = rollChanges(register, made);
    const { length } = changes.staying;
    const stay = `${countOf(length, 'pupil')} ${formFor(length, 'stays', 'stay')}, with the same ${formFor(length, 'number')}.`;
    return [
      ...describeRoll(made, changes),
      length > 0 ? stay : 'Nobody stays. For a new year, set up another class instead.',
    ];
  };

  const footer = (
    <>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls by keyboard */}
      <div class="outcome" role="status" tabIndex={0}>
        {outcome().map((line) => (
          <p key={line}>{line}</p>
        ))}
        {question && list.names && (
          <button type="button" class="text-button" onClick={goToQuestion}>
            Go to that question
          </button>
        )}
      </div>
      <SaveButtons onSave={ready && (() => onSave(ready))} onCancel={cancel} />
    </>
  );

  return (
    <Dialog title="Pupils and names" class="register" footer={footer} onClose={onClose}>
      <div class="fields">
        <TitleField
          title={draft.title}
          onChange={(title) => onEdit({ list, draft: { ...draft, title } })}
        />
        <ListField
          list={list}
          placeholder="Paste the whole list again, and it is matched by name"
          onChange={paste}
        />
        <RegisterLines
          register={register}
          draft={draft}
          onChange={(changed) => onEdit({ list, draft: changed })}
        />
      </div>
    </Dialog>
  );
}
