import type { JSX } from 'preact';
import { Confirm } from '@components/ui/Confirm';
import { Dialog } from '@components/ui/Dialog';
import { isHome, nameOfClass, PRACTICE_LINK } from '@lib/practice';
import { eraseClass, recordsWords as words } from '@lib/practice-records';
import { ShareLink } from './ShareLink';
import { ClassTasks, type TaskProps } from './teacher/ClassTasks';

/** Whichever dialog is open. */
export function Tasks(props: TaskProps): JSX.Element {
  const { register, task, setTask, change } = props;
  const name = nameOfClass(register);
  const close = (): void => setTask(undefined);
  const erase = (): boolean =>
    change((device) => eraseClass(device, register.id), words.erase.all.done(name));

  return (
    <>
      <ClassTasks {...props} />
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
        <Dialog title={words.next.practise} class="sharing" onClose={close}>
          <p>{words.link.asks(task.facts)}</p>
          <ShareLink
            address={PRACTICE_LINK.href('/practise/', {
              ...task,
              for: isHome(register) ? undefined : register,
            })}
            label={words.link.code}
          />
        </Dialog>
      )}
    </>
  );
}
