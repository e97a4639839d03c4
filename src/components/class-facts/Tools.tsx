import type { JSX } from 'preact';
import { backupText, saveBackup } from '@components/records/backup';
import { device, downloadCsv } from '@lib/platform';
import { classToCsv, fileNameOf, hasLeft, isHome } from '@lib/practice';
import { STORAGE_LAPSES } from '@lib/text';
import type { Task } from './Tasks';
import type { Shown } from './use-class';

interface Props {
  shown: Shown;
  setTask(task: Task): void;
  onUndo(): void;
}

/** Looking after the class and its results. */
export function Tools({ shown, setTask, onUndo }: Props): JSX.Element {
  const { register, pupils, canUndo } = shown;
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
            {canUndo && button('Take back what was last added', onUndo)}
            {hasPupils && button('Export CSV', saveCsv)}
            {hasPupils && button('Print', () => print())}
            {hasPupils &&
              button(atHome ? 'Erase this practice' : 'Erase the class', () => setTask('erase'))}
          </div>
          <p class="note">
            A backup holds every class on this device, with its names, marked sums and dice results.{' '}
            {STORAGE_LAPSES}
          </p>
        </section>
      )}
    </div>
  );
}
