import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { askToKeepStorage } from '@lib/platform';
import type { Register } from '@lib/practice';
import { createClass, saveRegister } from '@lib/practice-records';
import { NewClassDialog, type NewClass } from './NewClassDialog';
import { RegisterDialog, type Editing } from './RegisterDialog';

import type { Change, Task } from '../use-class';

interface Props {
  register: Register;
  task?: Task;
  setTask(task?: Task): void;
  change: Change;
}

/** Typing a register. It stays mounted, so that one closed half-typed is kept. */
export function RegisterTasks({ register, task, setTask, change }: Props): JSX.Element | null {
  const [newClass, setNewClass] = useState<NewClass>();
  const [edits, setEdits] = useState<Record<string, Editing | undefined>>({});

  const close = (): void => setTask(undefined);
  const edit = (editing?: Editing): void => setEdits({ ...edits, [register.id]: editing });

  /** What could not be saved stays as it was typed. */
  const save = (act: Parameters<Change>[0], forget: () => void, next?: Task): void => {
    const saved = change(act);
    if (saved) forget();
    if (saved) askToKeepStorage();
    setTask(saved ? next : undefined);
  };
  switch (task) {
    case 'newClass':
      return (
        <NewClassDialog
          typed={newClass}
          onType={setNewClass}
          onSave={(made) =>
            save(
              (device) => createClass(device, made),
              () => setNewClass(undefined),
              'tablets',
            )
          }
          onClose={close}
        />
      );
    case 'editClass':
      return (
        <RegisterDialog
          register={register}
          editing={edits[register.id]}
          onEdit={edit}
          onSave={(made) => save((device) => saveRegister(device, made), edit)}
          onClose={close}
        />
      );
    default:
      return null;
  }
}
