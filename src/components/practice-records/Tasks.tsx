import type { JSX } from 'preact';
import { Confirm } from '@components/ui/Confirm';
import { askToKeepStorage, device } from '@lib/platform';
import {
  codeOf,
  isHome,
  nameOfClass,
  PRACTICE_LINK,
  type PracticeSet,
  type Register,
} from '@lib/practice';
import {
  eraseClass,
  joinClass,
  markSent,
  recordsWords as words,
  type HandOver,
} from '@lib/practice-records';
import { AddDialog } from './AddDialog';
import { HandOverDialog } from './HandOverDialog';
import { JoinDialog } from './JoinDialog';
import { PracticeLink } from './PracticeLink';
import { TabletsDialog } from './TabletsDialog';
import { RegisterTasks } from './teacher/RegisterTasks';
import type { Change, Task } from './use-class';
import { pageWords } from './words';

interface Props {
  register: Register;
  task?: Task;
  setTask(task?: Task): void;
  change: Change;
  onRead(handOver: HandOver): void;
  /** Closes what stands in for a dialog that is slow to load. */
  onClose?(): void;
}

/** Whichever dialog is open. */
export function Tasks({ register, task, setTask, change, onRead }: Props): JSX.Element {
  const name = nameOfClass(register);
  const close = (): void => setTask(undefined);
  const erase = (): boolean =>
    change((device) => eraseClass(device, register.id), words.erase.all.done(name));
  const join = (joined: Register): void => {
    change((device) => joinClass(device, joined), pageWords.join.done(codeOf(joined)));
    askToKeepStorage();
    close();
  };
  const arrived = (sets: readonly PracticeSet[]): void => {
    // If this cannot be saved, they are only offered again.
    markSent(device, register.id, sets);
    change(() => true, pageWords.send.done);
    askToKeepStorage();
    close();
  };

  return (
    <>
      <div lang="en" dir="ltr">
        <RegisterTasks register={register} task={task} setTask={setTask} change={change} />
      </div>
      {task === 'add' && <AddDialog onRead={onRead} onClose={close} />}
      {task === 'handOver' && (
        <HandOverDialog register={register} onArrived={arrived} onClose={close} />
      )}
      {task === 'join' && <JoinDialog onJoin={join} onClose={close} />}
      {task === 'tablets' && <TabletsDialog register={register} onClose={close} />}
      {task === 'erase' && (
        <Confirm
          title={words.erase.title(name)}
          action={words.erase.all.action}
          onConfirm={erase}
          onClose={close}
        >
          {words.erase.all.warning}
        </Confirm>
      )}
      {typeof task === 'object' && (
        <PracticeLink
          title={words.next.practise}
          note={words.link.asks(task.facts)}
          address={PRACTICE_LINK.href('/practise/', {
            ...task,
            for: isHome(register) ? undefined : register,
          })}
          onClose={close}
        />
      )}
    </>
  );
}
