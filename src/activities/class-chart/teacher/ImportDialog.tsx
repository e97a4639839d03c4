import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Sketch } from '@components/spreadsheet/Doubts';
import { TableField, type Pasted } from '@components/spreadsheet/TableField';
import { Dialog } from '@components/ui/Dialog';
import { Switch } from '@components/ui/Switch';
import {
  blankSheet,
  countResults,
  findRepeats,
  namePool,
  resultsReader,
  type ClassResult,
  type Entry,
  type Layout,
  type Pool,
} from '@lib/dice-results';
import { sum } from '@lib/rules';
import { readTable } from '@lib/spreadsheet';
import { formatNumber } from '@lib/language';
import { countOf } from '@lib/english';

const sketch = (name: string, ...rows: string[]): Sketch => ({
  name,
  rows: rows.map((row) => row.split(' ')),
});

const TOTALS_SKETCHES: Record<Layout, Sketch> = {
  across: sketch(
    'A row of counts for each pair',
    '# #2 #3 #… #12',
    '#Owls 1 2 … 0',
    '#Bats 0 3 … 1',
  ),
  down: sketch('Each total, and how often it came', '#Total #Count', '#2 1', '#3 2'),
  list: sketch('Every number is one throw’s total', '7 5 9', '6 11 7', '8 4 7'),
  dice: sketch('The two dice of each throw', '#Die #Die', '3 4', '6 1'),
};
const WAITS_SKETCHES: Partial<Record<Layout, Sketch>> = {
  list: sketch('Every number is one wait', '#Owls 14', '#Bats 52', '#Hares 9'),
  down: sketch('Each wait, and how many had it', '#Wait #Pairs', '#9 2', '#14 1'),
};

const MOST_LISTED = 60;

interface Props {
  pool: Pool;
  /** What the pool holds already. */
  entries: readonly Entry[];
  /** Kept by the parent, so that closing the dialog by accident loses nothing. */
  pasted: Pasted<Layout>;
  onChange(pasted: Pasted<Layout>): void;
  onAdd(results: readonly ClassResult[]): void;
  onClose(): void;
}

function ToAdd({ results }: { results: readonly ClassResult[] }): JSX.Element {
  if (results.length === 0) return <p class="note">There are no results in it yet.</p>;
  return (
    <ul class="to-add" aria-label="What will be added">
      {results.slice(0, MOST_LISTED).map(({ name, values }, at) => (
        <li key={at}>
          {name && (
            <>
              <bdi>{name}</bdi>,{' '}
            </>
          )}
          {countOf(sum(values), 'throw')}
        </li>
      ))}
      {results.length > MOST_LISTED && (
        <li>and {formatNumber(results.length - MOST_LISTED)} more</li>
      )}
    </ul>
  );
}

/** Shows what typed, pasted or opened text would add, before any of it is used. */
export function ImportDialog({
  pool,
  entries,
  pasted,
  onChange,
  onAdd,
  onClose,
}: Props): JSX.Element {
  const [onlyNew, setOnlyNew] = useState(true);
  const reading = useMemo(
    () => readTable(resultsReader(pool), pasted.text, pasted.answer),
    [pasted.text, pasted.answer],
  );
  const { items = [], question } = typeof reading === 'string' ? {} : reading;
  const repeats = useMemo(() => findRepeats(items, entries), [reading, entries]);
  const wanted = onlyNew ? items.filter((result) => !repeats.has(result)) : items;

  const footer = (
    <>
      <p aria-live="polite">
        {question
          ? 'There is a question to answer first.'
          : items.length > 0 && `Read ${countResults(pool, wanted)}.`}
      </p>
      <button
        type="button"
        class="button primary"
        disabled={!!question || wanted.length === 0}
        onClick={() => onAdd(wanted)}
      >
        Add these results
      </button>
    </>
  );

  return (
    <Dialog class="import" title={`Add ${namePool(pool)}`} footer={footer} onClose={onClose}>
      <TableField
        label="Type or paste here"
        placeholder={
          pool === 'totals'
            ? 'A name, then its counts of 2 to 12:\nFoxes 1 2 4 3 5 7 4 5 2 2 1'
            : 'One wait a line:\nFoxes 14\nOwls 52'
        }
        focused
        pasted={pasted}
        reading={reading}
        sketches={pool === 'totals' ? TOTALS_SKETCHES : WAITS_SKETCHES}
        blank={{
          name: pool === 'totals' ? 'our-totals-blank' : `our-waits-for-${pool}-blank`,
          csv: () => blankSheet(pool),
        }}
        onChange={onChange}
      >
        {repeats.size > 0 && (
          <Switch
            label={`Leave out what seems to have been added already: ${countResults(pool, [...repeats])}`}
            on={onlyNew}
            onChange={setOnlyNew}
          />
        )}
        {(wanted.length > 0 || repeats.size === 0) && <ToAdd results={wanted} />}
      </TableField>
    </Dialog>
  );
}
