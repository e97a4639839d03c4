import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '@components/ui/Dialog';
import { askToKeepStorage, device } from '@lib/platform';
import { codeOf, nameOfClass, PRACTICE_LINK, type PracticeSet, type Register } from '@lib/practice';
import {
  createClass,
  joinClass,
  markSent,
  saveRegister,
  type HandOver,
} from '@lib/practice-records';
import { AddDialog } from './AddDialog';
import { HandOverDialog } from './HandOverDialog';
import { JoinDialog } from './JoinDialog';
import { NewClassDialog, type NewClass } from './NewClassDialog';
import { RegisterDialog, type Editing } from './RegisterDialog';
import { ShareLink } from '../ShareLink';
import type { Change, Task } from '../use-class';

export interface TaskProps {
  register: Register;
  task?: Task;
  setTask(task?: Task): void;
  change: Change;
  onRead(handOver: HandOver): void;
  /** Closes what stands in for a dialog that is slow to load. */
  onClose?(): void;
}

/** The teacher's dialogs. It stays mounted, so that a register closed half-typed is kept. */
export function ClassTasks({
  register,
  task,
  setTask,
  change,
  onRead,
}: TaskProps): JSX.Element | null {
  const [newClass, setNewClass] = useState<NewClass>();
  const [edits, setEdits] = useState<Record<string, Editing | undefined>>({});
  const name = nameOfClass(register);
  const close = (): void => setTask(undefined);
  const edit = (editing?: Editing): void => setEdits({ ...edits, [register.id]: editing });

  /** What could not be saved stays as it was typed. */
  const save = (act: Parameters<Change>[0], forget: () => void, next?: Task): void => {
    const saved = change(act);
    if (saved) forget();
    if (saved) askToKeepStorage();
    setTask(saved ? next : undefined);
  };
  const join = (joined: Register): void => {
    change(
      (device) => joinClass(device, joined),
      `This device now belongs to class ${codeOf(joined)}.`,
    );
    askToKeepStorage();
    close();
  };
  const arrived = (sets: readonly PracticeSet[]): void => {
    // If this cannot be saved, they are only offered again.
    markSent(device, register.id, sets);
    change(() => true, 'Handed over. They are kept here too.');
    askToKeepStorage();
    close();
  };
  switch (task) {
    case 'add':
      return <AddDialog onRead={onRead} onClose={close} />;
    case 'handOver':
      return <HandOverDialog register={register} onArrived={arrived} onClose={close} />;
    case 'join':
      return <JoinDialog onJoin={join} onClose={close} />;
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
    case 'tablets':
      return (
        <Dialog title="Set up a tablet" class="sharing" onClose={close}>
          <p>
            {register.tabletsBehind
              ? 'Open this on each tablet, so that it knows who has joined or left.'
              : `Open this once on each tablet, so that they all belong to ${name}.`}{' '}
            It holds no names.
          </p>
          <ShareLink
            address={PRACTICE_LINK.href('/practise/', { class: register })}
            label="QR code that sets up a tablet"
          />
          <p class="note">
            Or open this page there, choose “Join a class”, and type{' '}
            <strong>{PRACTICE_LINK.settings.class.write(register)}</strong>.
          </p>
        </Dialog>
      );
    default:
      return null;
  }
}
