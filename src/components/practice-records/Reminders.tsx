import type { JSX } from 'preact';
import { saveBackup } from '@components/records/backup';
import { recordsWords as words, type Shown } from '@lib/practice-records';
import { classReminders } from './class-reminders';
import type { Change, Task } from './use-class';

export interface Reminder {
  readonly key: string;
  readonly text: string;
  readonly actions: readonly (readonly [label: string, act: () => void])[];
}

interface Props {
  shown: Shown;
  change: Change;
  setTask(task: Task): void;
}

/** What is still to be done. Each stays until it is. */
export function Reminders({ shown, change, setTask }: Props): JSX.Element {
  const unsaved: Reminder = {
    key: 'unsaved',
    text: words.unsaved.warning,
    actions: [
      [words.unsaved.handOver, () => setTask('handOver')],
      [words.unsaved.backUp, saveBackup],
    ],
  };
  const reminders = [
    ...(shown.unsaved ? [unsaved] : []),
    ...classReminders(shown, change, setTask),
  ];
  return (
    <>
      {reminders.map(({ key, text, actions }) => (
        <div key={key} class="reminder screen-only">
          <p role="alert">{text}</p>
          {actions.map(([label, act], place) => (
            <button key={place} type="button" class="button" onClick={act}>
              {label}
            </button>
          ))}
        </div>
      ))}
    </>
  );
}
