import type { JSX } from 'preact';
import { OwnTab } from '@components/records/OwnTab';
import { useDiceResults } from '@components/records/use-dice-results';
import type { PanelProps } from '@components/stage/staged';
import { Dialog } from '@components/ui/Dialog';
import { StorageNotice } from '@components/ui/StorageNotice';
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
        <ClassPool pool={pool} all={kept.get(pool) ?? []} />
      </OwnTab>
    </Dialog>
  );
}
