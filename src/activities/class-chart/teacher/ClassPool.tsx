import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Pasted } from '@components/spreadsheet/TableField';
import { Confirm } from '@components/ui/Confirm';
import { onDemand } from '@components/ui/on-demand';
import { useNoted } from '@components/ui/use-noted';
import { countResults, ourBook, type Entry, type Layout, type Pool } from '@lib/dice-results';
import { TotalsPad } from './TotalsPad';
import { WaitPad } from './WaitPad';
import { Rows } from './Rows';
import './class-pool.css';

const ImportDialog = onDemand(
  'The reader',
  async () => (await import('./ImportDialog')).ImportDialog,
);

/** A browser's history takes only so much. */
const LONGEST_NOTED = 100_000;

/** The entry on the pad, and what it held before if it is being corrected. */
const CHOSEN = v.optional(
  v.object({ batch: v.string(), place: v.number(), was: v.optional(v.array(v.number())) }),
);

interface Props {
  pool: Pool;
  all: readonly Entry[];
  /** False in the built page, which knows nothing of what a tab has done. */
  opened?: boolean;
  chart?: ComponentChildren;
}

/** Everything for one pool: entering results, seeing them, and putting them right. */
export function ClassPool({ pool, all, opened = true, chart }: Props): JSX.Element {
  const [chosen, setChosen] = useNoted(`entry-${pool}`, CHOSEN, undefined);
  // The pair who were being tallied when an earlier one was called up for correction.
  const [waiting, setWaiting] = useNoted(`waiting-${pool}`, CHOSEN, undefined);
  const [noted, setNoted] = useNoted(`pasted-${pool}`, v.string(), '');
  const [pasted, setPasted] = useState<Pasted<Layout>>();
  const paste = (next: Pasted<Layout>): void => {
    setPasted(next);
    setNoted(next.text.length > LONGEST_NOTED ? '' : next.text);
  };
  const [dialog, setDialog] = useState<'clear' | 'import'>();
  const [unfolded, setUnfolded] = useState(false);
  const close = (): void => setDialog(undefined);
  const current = all.find(({ batch, place }) => batch === chosen?.batch && place === chosen.place);
  const choose = (entry?: Entry): void => {
    setChosen(entry ? { batch: entry.batch, place: entry.place } : waiting);
    setWaiting(undefined);
  };
  const correct = ({ batch, place, values }: Entry): void => {
    if (current && !chosen?.was) setWaiting(chosen);
    setChosen({ batch, place, was: [...values] });
  };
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
            aria-disabled={!opened || !ourBook.canUndo(pool)}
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
          <Rows pool={pool} all={all} onCorrect={correct} onClear={() => setDialog('clear')} />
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
          pasted={pasted ?? { text: noted }}
          onChange={paste}
          onClose={close}
          onAdd={(results) => {
            ourBook.add(pool, results, `Added ${countResults(pool, results)}.`);
            paste({ text: '' });
            close();
          }}
        />
      )}
    </div>
  );
}
