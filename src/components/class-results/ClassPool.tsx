import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Confirm } from '@components/ui/Confirm';
import { countResults, openBook, resultsToCsv, type Entry, type Pool } from '@lib/class-results';
import { device, downloadCsv } from '@lib/platform';
import { ClassChart } from './ClassChart';
import { ImportDialog } from './ImportDialog';
import { TotalsPad, WaitPad } from './Pads';
import { ResultsTable } from './ResultsTable';

const idOf = ({ batch, place }: Entry): string => `${batch} ${place}`;

/** Everything for one pool: entering results, seeing them, and putting them right. */
export function ClassPool({ pool }: { pool: Pool }): JSX.Element {
  const [book] = useState(() => openBook(device, pool));
  const [all, setAll] = useState<readonly Entry[]>([]);
  const [chosen, setChosen] = useState<string>();
  const [clearing, setClearing] = useState(false);
  const [importing, setImporting] = useState(false);
  const [text, setText] = useState('');
  const pad = useRef<HTMLDivElement>(null);
  const current = all.find((entry) => idOf(entry) === chosen);
  const Pad = pool === 'totals' ? TotalsPad : WaitPad;

  useEffect(() => {
    setAll(book.entries());
    return book.watch(() => setAll(book.entries()));
  }, []);

  // A reload in the middle of a tally carries on with the same pair.
  useEffect(() => setChosen(device.recall('entry')), []);
  const choose = (entry?: Entry): void => {
    setChosen(entry && idOf(entry));
    device.note('entry', entry ? idOf(entry) : '');
  };

  const button = (name: string, act?: () => void): JSX.Element => (
    <button type="button" class="button" aria-disabled={!act} onClick={act}>
      {name}
    </button>
  );
  const ifAny = (act: () => void): (() => void) | undefined => (all.length > 0 ? act : undefined);

  const rowActions = (entry: Entry, name: string): JSX.Element => (
    <>
      <button
        type="button"
        class="text-button"
        aria-label={`Correct ${name}`}
        onClick={() => {
          choose(entry);
          pad.current!.querySelector('input')!.focus();
        }}
      >
        Correct
      </button>{' '}
      <button
        type="button"
        class="text-button"
        aria-label={`Remove ${name}`}
        onClick={() => book.remove([entry], `Removed ${name}.`)}
      >
        Remove
      </button>
    </>
  );

  return (
    <div class={`class-pool ${pool === 'totals' ? 'of-totals' : 'of-waits'}`}>
      <div class="class-entry screen-only" ref={pad}>
        <Pad book={book} all={all} current={current} onCurrent={choose} />
        <div class="button-row">
          {button('Paste or open a file', () => setImporting(true))}
          {button('Undo', book.canUndo() ? book.undo : undefined)}
          <p class="note class-said" aria-live="polite">
            {book.said()}
            {!book.said() && all.length > 0 && (
              <>
                Kept from earlier: {countResults(pool, all)}.{' '}
                <button type="button" class="text-button" onClick={() => setClearing(true)}>
                  Start a new class
                </button>
              </>
            )}
          </p>
        </div>
      </div>
      <ClassChart pool={pool} results={all} />
      <details class="fold screen-only">
        <summary>
          Check, correct or download: {all.length > 0 ? countResults(pool, all) : 'nothing yet'}
        </summary>
        <div class="fields">
          {all.length > 0 && (
            <ResultsTable label="Our results" pool={pool} results={all} actions={rowActions} />
          )}
          <div class="button-row">
            {button(
              'Download our results',
              ifAny(() =>
                downloadCsv(
                  pool === 'totals' ? 'our-totals' : `our-waits-for-${pool}`,
                  resultsToCsv(pool, all),
                ),
              ),
            )}
            {button(
              'Clear them all',
              ifAny(() => setClearing(true)),
            )}
          </div>
        </div>
      </details>
      {clearing && (
        <Confirm
          title={`Clear ${countResults(pool, all)}?`}
          action="Yes, clear them"
          onConfirm={() => book.remove(all, `Cleared ${countResults(pool, all)}.`)}
          onClose={() => setClearing(false)}
        >
          Undo works only until you leave them. Download them first if you may want them again.
        </Confirm>
      )}
      {importing && (
        <ImportDialog
          pool={pool}
          text={text}
          onText={setText}
          onClose={() => setImporting(false)}
          onAdd={(results) => {
            book.add(results, `Added ${countResults(pool, results)}.`);
            setText('');
            setImporting(false);
          }}
        />
      )}
    </div>
  );
}
