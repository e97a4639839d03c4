import type { JSX } from 'preact';
import { saveBackup } from '@components/records/backup';
import { forgetGathering, noteTabletsSetUp } from '@lib/practice-records';
import type { Task } from './teacher/ClassTasks';
import type { Change, Shown } from './use-class';
import { describeParts } from './teacher/describe';

interface Props {
  shown: Shown;
  change: Change;
  setTask(task: Task): void;
}

function Reminder({
  text,
  actions,
}: {
  text: string;
  actions: Record<string, () => void>;
}): JSX.Element {
  return (
    <div class="reminder screen-only">
      <p role="alert">{text}</p>
      {Object.entries(actions).map(([label, act]) => (
        <button key={label} type="button" class="button" onClick={act}>
          {label}
        </button>
      ))}
    </div>
  );
}

/** What is still to be done. Each stays until it is. */
export function Reminders({ shown, change, setTask }: Props): JSX.Element {
  const { register, gatherings, unsaved } = shown;
  return (
    <>
      {unsaved && (
        <Reminder
          text="Some answers are not saved, and will go when you leave this page. Hand them over now."
          actions={{
            'Hand them over': () => setTask('handOver'),
            'Save them in a backup': saveBackup,
          }}
        />
      )}
      {register.tabletsBehind && (
        <Reminder
          text="Pupils have joined or left, so each tablet needs the new register."
          actions={{
            'Show its code': () => setTask('tablets'),
            'They all have it': () => change((device) => noteTabletsSetUp(device, register.id)),
          }}
        />
      )}
      {gatherings.map((gathering) => (
        <Reminder
          key={gathering.tag}
          text={`A hand-over is not finished. ${describeParts(gathering)}`}
          actions={{
            'Stop waiting': () =>
              change((device) => device.vault.together(() => forgetGathering(device, gathering))),
          }}
        />
      ))}
    </>
  );
}
