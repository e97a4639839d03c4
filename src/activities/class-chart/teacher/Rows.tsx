import type { JSX } from 'preact';
import { namePool, ourBook, resultsToCsv, type Entry, type Pool } from '@lib/dice-results';
import { downloadCsv, platformWords } from '@lib/platform';
import { ResultsTable } from './ResultsTable';

interface Props {
  pool: Pool;
  all: readonly Entry[];
  onCorrect(entry: Entry): void;
  onClear(): void;
}

/** The rows as they were entered, to check, correct or take away. */
export function Rows({ pool, all, onCorrect, onClear }: Props): JSX.Element {
  const download = (): void =>
    downloadCsv(
      pool === 'totals' ? 'our-totals' : `our-waits-for-${pool}`,
      resultsToCsv(pool, all),
    );
  const actions = (entry: Entry, name: string): JSX.Element => (
    <>
      <button
        type="button"
        class="text-button"
        aria-label={`Correct ${name}`}
        onClick={() => onCorrect(entry)}
      >
        Correct
      </button>{' '}
      <button
        type="button"
        class="text-button"
        aria-label={`Remove ${name}`}
        // The next row moves up under the finger.
        data-once
        onClick={() => ourBook.remove(pool, [entry], `Removed ${name}.`)}
      >
        Remove
      </button>
    </>
  );
  if (all.length === 0) return <p class="note">Your {namePool(pool)} will be listed here.</p>;
  return (
    <div class="fields">
      <ResultsTable label="Our results" pool={pool} results={all} actions={actions} />
      <div class="button-row">
        <button type="button" class="button" data-once onClick={download}>
          Download our results
        </button>
        <button type="button" class="button" onClick={onClear}>
          Clear them all
        </button>
      </div>
      <p class="note">{platformWords.storageLapses}</p>
    </div>
  );
}
