import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { Confirm } from '@components/ui/Confirm';
import { onDemand } from '@components/ui/on-demand';
import { useNoted } from '@components/ui/use-noted';
import { countResults, ourBook, type Entry, type Pool } from '@lib/class-results';
import { TotalsPad } from './TotalsPad';
import { WaitPad } from './WaitPad';

const ImportDialog = onDemand(
  'The reader',
  async () => (await import('./ImportDialog')).ImportDialog,
);
const Rows = onDemand('The rows', async () => (await import('./Rows')).Rows);

/** The entry on the pad, and what it held before if it is being corrected. */
const CHOSEN = v.optional(
  v.object({ batch: v.string(), place: v.number(), was: v.optional(v.array(v.number())) }),
);

interface Props {
  pool: Pool;
  all: readonly Entry[];
  canUndo: boolean;
  chart: ComponentChildren;
}

/** Everything for one pool: entering results, seeing them, and putting them right. */
export function ClassPool({ pool, all, canUndo, chart }: Props): JSX.Element {
  const [chosen, setChosen] = useNoted(`entry-${pool}`, CHOSEN, undefined);
  const [text, setText] = useNoted(`pasted-${pool}`, v.string(), '');
  const [dialog, setDialog] = useState<'clear' | 'import'>();
  const [unfolded, setUnfolded] = useState(false);
  const close = (): void => setDialog(undefined);
  const current = all.find(({ batch, place }) => batch === chosen?.batch && place === chosen.place);
  const choose = (entry?: Entry, was?: readonly number[]): void =>
    setChosen(entry && { batch: entry.batch, place: entry.place, was: was && [...was] });
  const pad = { all, current, was: current && chosen?.was, onCurrent: choose };
  const [said, counted] = [ourBook.said(pool), countResults(pool, all)];

  return (
    <div class={`class-pool ${pool === 'totals' ? 'of-totals' : 'of-waits'}`}>
      <div class="class-entry">
        {pool === 'totals' ? <TotalsPad {...pad} /> : <WaitPad {...pad} need={pool} />}
        <div class="button-row">
          <button type="button" class="button" onClick={() => setDialog('import')}>
            Paste or open a file
          </button>
          <button
            type="button"
            class="button"
            aria-disabled={!canUndo}
            onClick={() => ourBook.undo(pool)}
          >
            Undo
          </button>
          <p class="note class-said" aria-live="polite">
            {said}
            {!said && all.length > 0 && (
              <>
                Kept from earlier: {counted}.{' '}
                <button type="button" class="text-button" onClick={() => setDialog('clear')}>
                  Start a new class
                </button>
              </>
            )}
          </p>
        </div>
      </div>
      {chart}
      <details class="fold" onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
        <summary>Check, correct or download: {all.length > 0 ? counted : 'nothing yet'}</summary>
        {unfolded && (
          <Rows
            pool={pool}
            all={all}
            onCorrect={(entry) => choose(entry, entry.values)}
            onClear={() => setDialog('clear')}
          />
        )}
      </details>
      {dialog === 'clear' && (
        <Confirm
          title={`Clear ${counted}?`}
          action="Yes, clear them"
          onConfirm={() => ourBook.remove(pool, all, `Cleared ${counted}.`)}
          onClose={close}
        >
          Undo works until you close this tab. Download them first if you may want them later.
        </Confirm>
      )}
      {dialog === 'import' && (
        <ImportDialog
          pool={pool}
          entries={all}
          text={text}
          onText={setText}
          onClose={close}
          onAdd={(results) => {
            ourBook.add(pool, results, `Added ${countResults(pool, results)}.`);
            setText('');
            close();
          }}
        />
      )}
    </div>
  );
}
