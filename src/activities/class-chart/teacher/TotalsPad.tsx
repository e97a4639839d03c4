import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { focusMistake } from '@components/ui/NumberField';
import {
  COUNTS,
  findRepeats,
  nextPairName,
  ourBook,
  readTyped,
  type Entry,
} from '@lib/dice-results';
import { isWithin, sum, TOTALS } from '@lib/rules';
import { countOf } from '@lib/english';
import { Stepper } from './Stepper';
import './pads.css';

export interface PadProps {
  all: readonly Entry[];
  /** The entry being filled in or corrected, if it has been started. */
  current?: Entry;
  /** What it held before, if it is being corrected. */
  was?: readonly number[];
  onCurrent(entry?: Entry): void;
}

interface FieldProps {
  total: number;
  count: number;
  onChange(change: (count: number) => number, continues?: boolean): void;
}

/** Each digit is saved as it is typed, and taken back if what follows makes it no count. */
function CountField({ total, count, onChange }: FieldProps): JSX.Element {
  const [draft, setDraft] = useState<{ text: string; was: number; saved: number }>();
  const typing = draft?.saved === count ? draft : undefined;
  const valueOf = (text: string): number | undefined => readTyped(text.trim() || '0', COUNTS);
  const mistyped = typing && valueOf(typing.text) === undefined;
  return (
    <Stepper
      id={`count-of-${total}`}
      label={`Total ${total}`}
      text={typing?.text ?? String(count)}
      error={mistyped ? `Type a whole number. It stays at ${count}.` : undefined}
      onText={(text) => {
        const was = typing?.was ?? count;
        const saved = valueOf(text) ?? was;
        setDraft({ text, was, saved });
        if (saved !== count) onChange(() => saved, count !== was);
      }}
      onStep={(by) => {
        setDraft(undefined);
        if (isWithin(count + by, COUNTS))
          onChange((old) => (isWithin(old + by, COUNTS) ? old + by : old));
      }}
      onBlur={() => mistyped || setDraft(undefined)}
    />
  );
}

/** One pair's tally. Each press is saved, so there is no button to forget. */
export function TotalsPad({ all, current, was, onCurrent }: PadProps): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const name = current ? current.name || 'These counts' : nextPairName(all);
  const counts = current?.values ?? TOTALS.map(() => 0);
  const repeated =
    current &&
    findRepeats(
      [{ name: '', values: counts }],
      all.filter((entry) => entry !== current),
    ).size > 0 &&
    sum(counts) > 1;
  const fields = (): HTMLInputElement[] => [...form.current!.querySelectorAll('input')];
  useLayoutEffect(() => was && fields()[0]!.focus(), [was?.join(), name]);

  const changeCount = (
    index: number,
    change: (count: number) => number,
    continues?: boolean,
  ): void => {
    const next = (values: readonly number[]): number[] =>
      values.map((count, each) => (each === index ? change(count) : count));
    const said = `${name}, total ${TOTALS[index]}: ${countOf(next(counts)[index]!, 'throw')}.`;
    if (current) ourBook.correct('totals', current, next, said, continues);
    else onCurrent(ourBook.add('totals', [{ name, values: next(counts) }], said)[0]);
  };
  const cancel = (): void => {
    if (was!.join() !== counts.join())
      ourBook.correct('totals', current!, () => was!, `Left ${name} as it was.`);
    onCurrent();
  };
  const finish = (event: UIEvent): void => {
    if (focusMistake(event)) return;
    onCurrent();
    // Only from a keyboard, as a tap would bring up a phone's own.
    if (event.detail === 0) setTimeout(() => fields()[0]!.focus());
  };
  // Enter moves on as Tab does, and from the last count to the next pair's first.
  const moveOn = (event: KeyboardEvent): void => {
    const at = fields().indexOf(event.target as HTMLInputElement);
    if (event.key !== 'Enter' || at < 0) return;
    event.preventDefault();
    if (at === TOTALS.length - 1) finish(event);
    else if (!focusMistake(event)) fields()[at + 1]!.focus();
  };

  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- its fields’ keys
    <form class="pad" ref={form} onKeyDown={moveOn}>
      <div class="pad-head">
        <p>
          <strong>
            {was && 'Correcting '}
            <bdi>{name}</bdi>:
          </strong>{' '}
          {countOf(sum(counts), 'throw')}
        </p>
        {was && (
          <button type="button" class="button" onClick={cancel}>
            Cancel
          </button>
        )}
      </div>
      <div class="pad-totals">
        {TOTALS.map((total, index) => (
          <CountField
            key={`${name} ${total}`}
            total={total}
            count={counts[index]!}
            onChange={(...how) => changeCount(index, ...how)}
          />
        ))}
        <button type="button" class="button primary" aria-disabled={!current} onClick={finish}>
          {was ? 'Done' : 'Next pair'}
        </button>
      </div>
      {repeated && (
        <p class="field-error" role="alert">
          Another row has the very same counts. Has this pair been added twice?
        </p>
      )}
    </form>
  );
}
