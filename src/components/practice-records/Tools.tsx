import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { backupText, saveBackup } from '@components/records/backup';
import { Confirm } from '@components/ui/Confirm';
import { device, downloadCsv, platformWords } from '@lib/platform';
import { hasLeft, isHome } from '@lib/practice';
import { classToCsv, fileNameOf } from '@lib/practice-records';
import { listOf } from '@lib/language';
import { countOf } from '@lib/english';
import type { Task } from './teacher/ClassTasks';
import type { Shown } from './use-class';

interface Props {
  shown: Shown;
  setTask(task: Task): void;
  onUndo(): void;
}

/** Looking after the class and its results. */
export function Tools({ shown, setTask, onUndo }: Props): JSX.Element {
  const { register, pupils, lastMerge } = shown;
  const [undoing, setUndoing] = useState(false);
  const atHome = isHome(register);
  const hasPupils = pupils.length > 0;
  const button = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" class="button" data-once onClick={onClick}>
      {label}
    </button>
  );
  const saveCsv = (): void => {
    const counted = pupils.filter((each) => !hasLeft(each));
    downloadCsv(fileNameOf(register, device.now()), classToCsv(register, counted));
  };

  return (
    <div class="tools screen-only">
      <section>
        <h2>{atHome ? 'At school' : 'The class'}</h2>
        <div class="button-row">
          {!atHome && button('Set up a tablet', () => setTask('tablets'))}
          {!atHome && button('Pupils and names', () => setTask('editClass'))}
          {button(atHome ? 'Set up a class' : 'Set up another class', () => setTask('newClass'))}
          {button(atHome ? 'Join a class' : 'Join another class', () => setTask('join'))}
        </div>
      </section>
      {(hasPupils || (shown.registers.length > 0 && backupText())) && (
        <section>
          <h2>Keep it safe</h2>
          <div class="button-row">
            {button('Save a backup', saveBackup)}
            {lastMerge && button('Take back what was last added', () => setUndoing(true))}
            {hasPupils && button('Export CSV', saveCsv)}
            {hasPupils && button('Print', () => print())}
            {hasPupils &&
              button(atHome ? 'Erase this practice' : 'Erase the class', () => setTask('erase'))}
          </div>
          <p class="note">
            A backup holds every class on this device, with its names, marked sums and dice results.{' '}
            {platformWords.storageLapses}
          </p>
        </section>
      )}
      {undoing && lastMerge && (
        <Confirm
          title="Take back what was last added?"
          action="Yes, take it back"
          onConfirm={onUndo}
          onClose={() => setUndoing(false)}
        >
          It brought or changed{' '}
          {listOf([
            countOf(lastMerge.sets, 'set'),
            ...(lastMerge.newClasses > 0
              ? [countOf(lastMerge.newClasses, 'whole class', 'whole classes')]
              : []),
            ...(lastMerge.others ? ['some dice results'] : []),
          ])}
          . To have them again, you would need the same file or link.
        </Confirm>
      )}
    </div>
  );
}
