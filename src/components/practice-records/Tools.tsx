import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { backupText, saveBackup } from '@components/records/backup';
import { Confirm } from '@components/ui/Confirm';
import { Notice } from '@components/ui/Notice';
import { uiWords } from '@components/ui/words';
import { device, downloadCsv, platformWords } from '@lib/platform';
import { hasLeft, isHome } from '@lib/practice';
import { fileNameOf, recordsWords as words, type Shown } from '@lib/practice-records';
import { RegisterButton } from './RegisterButton';
import type { Task } from './use-class';

interface Props {
  shown: Shown;
  setTask(task: Task): void;
  onUndo(): void;
}

/** Looking after the class and its results. */
export function Tools({ shown, setTask, onUndo }: Props): JSX.Element {
  const { register, pupils, lastMerge } = shown;
  const [undoing, setUndoing] = useState(false);
  const [unfetched, setUnfetched] = useState(false);
  const atHome = isHome(register);
  const { tools, takeBack } = words;
  const here = atHome ? tools.atHome : tools.inClass;
  const hasPupils = pupils.length > 0;
  const button = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" class="button" data-once onClick={onClick}>
      {label}
    </button>
  );
  const saveCsv = (): void => {
    const counted = pupils.filter((each) => !hasLeft(each));
    import('./class-csv').then(
      ({ classToCsv }) =>
        downloadCsv(fileNameOf(register, device.now()), classToCsv(register, counted)),
      () => setUnfetched(true),
    );
  };

  return (
    <div class="tools screen-only">
      <section>
        <h2>{here.title}</h2>
        <div class="button-row">
          {!atHome && button(tools.tablet, () => setTask('tablets'))}
          {!atHome && (
            <RegisterButton label={tools.register} onPress={() => setTask('editClass')} />
          )}
          <RegisterButton label={here.setUp} onPress={() => setTask('newClass')} />
          {button(here.join, () => setTask('join'))}
        </div>
      </section>
      {(hasPupils || (shown.registers.length > 0 && backupText())) && (
        <section>
          <h2>{tools.keepSafe}</h2>
          <div class="button-row">
            {button(tools.backUp, saveBackup)}
            {lastMerge && button(takeBack.offer, () => setUndoing(true))}
            {hasPupils && button(tools.exportCsv, saveCsv)}
            {hasPupils && button(words.print, () => print())}
            {hasPupils && button(here.erase, () => setTask('erase'))}
          </div>
          {unfetched && <Notice>{uiWords.notLoaded('CSV')}</Notice>}
          <p class="note">
            {tools.aboutBackups} {platformWords.storageLapses}
          </p>
        </section>
      )}
      {undoing && lastMerge && (
        <Confirm
          title={takeBack.title}
          action={takeBack.action}
          onConfirm={onUndo}
          onClose={() => setUndoing(false)}
        >
          {takeBack.warning(lastMerge.sets, lastMerge.newClasses, lastMerge.others)}
        </Confirm>
      )}
    </div>
  );
}
