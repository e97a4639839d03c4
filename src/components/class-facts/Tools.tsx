import type { JSX } from 'preact';
import { isHome } from '@lib/practice';
import { STORAGE_LAPSES } from '@lib/text';
import { saveCsv, saveFile } from './files';
import type { Task } from './Tasks';
import type { Shown } from './use-class';

/** Looking after the class and its results. */
export function Tools({
  shown,
  setTask,
}: {
  shown: Shown;
  setTask(task: Task): void;
}): JSX.Element {
  const { register, pupils } = shown;
  const atHome = isHome(register);
  const button = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" class="button" onClick={onClick}>
      {label}
    </button>
  );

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
      {pupils.length > 0 && (
        <section>
          <h2>Keep it safe</h2>
          <div class="button-row">
            {button('Save a backup', () => saveFile(register))}
            {button('Export CSV', () => saveCsv(shown))}
            {button('Print', () => print())}
            {button(atHome ? 'Erase this practice' : 'Erase the class', () => setTask('erase'))}
          </div>
          <p class="note">{STORAGE_LAPSES}</p>
        </section>
      )}
    </div>
  );
}
