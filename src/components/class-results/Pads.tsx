import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { focusMistake } from '@components/ui/NumberField';
import { COUNTS, WAITS, type Book, type Entry } from '@lib/class-results';
import { sum, TOTALS } from '@lib/rules';
import { countOf } from '@lib/text';
import { Stepper } from './Stepper';
import './pads.css';

interface Props {
  book: Book;
  all: readonly Entry[];
  /** The entry being filled in or corrected, if it has been started. */
  current?: Entry;
  onCurrent(entry?: Entry): void;
}

function nextPairName(entries: readonly Entry[]): string {
  const numbers = entries.map(({ name }) => Number(/^Pair (\d+)$/.exec(name)?.[1] ?? 0));
  return `Pair ${Math.max(entries.length, ...numbers) + 1}`;
}

/** One pair's tally. Each press is saved, so there is no button to forget. */
export function TotalsPad({ book, all, current, onCurrent }: Props): JSX.Element {
  const name = current ? current.name || 'These counts' : nextPairName(all);
  const counts = current?.values ?? TOTALS.map(() => 0);

  const changeCount = (index: number, change: (count: number) => number): void => {
    const next = (values: readonly number[]): number[] =>
      values.map((count, each) => (each === index ? change(count) : count));
    const said = `${name}, total ${TOTALS[index]}: ${countOf(next(counts)[index]!, 'throw')}.`;
    if (current) return book.correct(current, next, said);
    onCurrent(book.add([{ name, values: next(counts) }], said)[0]);
  };

  return (
    <div class="pad screen-only">
      <div class="pad-head">
        <p>
          <strong>{name}:</strong> {countOf(sum(counts), 'throw')}
        </p>
        <button
          type="button"
          class="button primary"
          aria-disabled={!current}
          onClick={() => onCurrent()}
        >
          Next pair
        </button>
      </div>
      <div class="pad-totals">
        {TOTALS.map((total, index) => (
          <Stepper
            key={`${name} ${total}`}
            label={`Total ${total}`}
            value={counts[index]!}
            range={COUNTS}
            onChange={(change) => changeCount(index, change)}
          />
        ))}
      </div>
    </div>
  );
}

/** One wait at a time. Enter adds it, and leaves the field ready for the next. */
export function WaitPad({ book, current, onCurrent }: Props): JSX.Element {
  const [wait, setWait] = useState<number>(WAITS.min);
  useLayoutEffect(() => current && setWait(current.values[0]!), [current?.batch, current?.place]);

  const submit = (form: HTMLFormElement): void => {
    const field = form.querySelector('input')!;
    const throws = countOf(wait, 'throw');
    if (current) book.correct(current, () => [wait], `Changed a wait to ${throws}.`);
    else book.add([{ name: '', values: [wait] }], `Added a wait of ${throws}.`);
    onCurrent();
    if (document.activeElement === field) field.select();
  };

  return (
    <form
      class="pad pad-wait screen-only"
      onSubmit={(event) => {
        event.preventDefault();
        if (!focusMistake(event)) submit(event.currentTarget);
      }}
    >
      <Stepper label="Throws, counting the hit" value={wait} range={WAITS} onChange={setWait} />
      <button class="button primary">{current ? 'Save the change' : 'Add this wait'}</button>
    </form>
  );
}
