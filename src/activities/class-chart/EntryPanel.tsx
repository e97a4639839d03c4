import type { JSX } from 'preact';
import { OwnTab } from '@components/records/OwnTab';
import { useDiceResults } from '@components/records/use-dice-results';
import type { PanelProps } from '@components/stage/staged';
import { Dialog } from '@components/ui/Dialog';
import { StorageNotice } from '@components/ui/StorageNotice';
import { currentLanguage } from '@lib/language';
import { titleOf, type ClassChart } from './class-chart';
import { ClassPool } from './teacher/ClassPool';
import { words } from './words';

/** The page's own pads, over the stage. */
export function EntryPanel({ state: { pool }, onClose }: PanelProps<ClassChart>): JSX.Element {
  const kept = useDiceResults();
  const footer = (
    <button type="button" class="button primary" onClick={onClose}>
      {words.showChart}
    </button>
  );
  return (
    <Dialog class="entry-panel" title={titleOf(pool)} footer={footer} onClose={onClose}>
      <OwnTab class="dice-results">
        <StorageNotice subject="results" />
        {currentLanguage() !== 'en' && <p class="note">{words.inEnglish}</p>}
        <div lang="en" dir="ltr">
          <ClassPool pool={pool} all={kept.get(pool) ?? []} />
        </div>
      </OwnTab>
    </Dialog>
  );
}
