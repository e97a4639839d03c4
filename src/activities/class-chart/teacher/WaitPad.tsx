import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { useNoted } from '@components/ui/use-noted';
import { ourBook, readTyped, WAITS } from '@lib/dice-results';
import { isWithin } from '@lib/rules';
import { formatNumber } from '@lib/language';
import { countOf } from '@lib/english';
import { Stepper } from './Stepper';
import type { PadProps } from './TotalsPad';
import './pads.css';

const ADVICE = `Type a whole number from ${WAITS.min} to ${formatNumber(WAITS.max)}.`;

/** One wait at a time. Adding it empties the field, so that a second press adds nothing. */
export function WaitPad({ need, current, onCurrent }: PadProps & { need: number }): JSX.Element {
  // A new wait that was half typed is still there after a correction.
  const [fresh, setFresh] = useNoted(`new-wait-${need}`, v.string(), '');
  const [mended, setMended] = useState<string>();
  const field = useRef<HTMLInputElement>(null);
  const text = current ? (mended ?? String(current.values[0])) : fresh;
  const setText = current ? setMended : setFresh;
  const wait = readTyped(text, WAITS);

  useLayoutEffect(() => setMended(undefined), [current?.batch, current?.place]);
  // After the old wait is in the field, so that typing replaces it.
  useLayoutEffect(() => {
    if (!current || mended !== undefined) return;
    field.current!.focus();
    field.current!.select();
  }, [current?.batch, current?.place, mended]);

  const submit = (event: Event): void => {
    event.preventDefault();
    if (wait === undefined) return field.current!.focus();
    const throws = countOf(wait, 'throw');
    if (current) {
      ourBook.correct(need, current, () => [wait], `Changed a wait to ${throws}.`);
      onCurrent();
    } else {
      ourBook.add(need, [{ name: '', values: [wait] }], `Added a wait of ${throws}.`);
      setFresh('');
    }
  };

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- its field’s keys
    <form
      class="pad pad-wait"
      onSubmit={submit}
      onKeyDown={({ key }) => key === 'Escape' && onCurrent()}
    >
      {current && (
        <p>
          <strong>
            Correcting <bdi>{current.name || 'a wait'}</bdi>:
          </strong>{' '}
          it was {current.values[0]}
        </p>
      )}
      <Stepper
        id="class-wait"
        label="Throws, counting the hit"
        field={field}
        text={text}
        error={text && wait === undefined ? ADVICE : undefined}
        onText={setText}
        onStep={(by) => isWithin((wait ?? 0) + by, WAITS) && setText(String((wait ?? 0) + by))}
      />
      <div class="button-row">
        <button class="button primary">{current ? 'Save the change' : 'Add this wait'}</button>
        {current && (
          <button type="button" class="button" onClick={() => onCurrent()}>
            Cancel
          </button>
        )}
      </div>
    </form>
  );
}
