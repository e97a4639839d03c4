import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { typedNumber } from '@lib/language';
import { isWithin, type Range } from '@lib/rules';
import { uiWords as words } from './words';

interface Props {
  label: string;
  value: number;
  range: Range;
  onChange(value: number): void;
}

/** A whole number. What is typed stays on screen, and only a good value is passed on. */
export function NumberField({ label, value, range, onChange }: Props): JSX.Element {
  const id = `field-${label.toLowerCase().replace(/[^\p{L}\d]+/gu, '-')}`;
  const [mistyped, setMistyped] = useState<{ text: string; over: number }>();
  const typed = mistyped?.over === value ? mistyped.text : undefined;

  const onInput = (text: string): void => {
    const number = typedNumber(text);
    const good = isWithin(number, range);
    setMistyped(good ? undefined : { text, over: value });
    if (good) onChange(number);
  };

  return (
    <div>
      <label class="field-label" for={id}>
        {label}
      </label>
      <input
        id={id}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        size={6}
        value={typed ?? value}
        aria-invalid={typed !== undefined}
        aria-describedby={`${id}-error`}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <p id={`${id}-error`} class="field-error" aria-live="polite">
        {typed !== undefined && words.badNumber(range, value)}
      </p>
    </div>
  );
}

/** Puts the focus on a mistyped field in the same dialog or form. Says whether there was one. */
export function focusMistake({ currentTarget }: Event): boolean {
  const fields = (currentTarget as Element).closest('dialog, form');
  const mistake = fields?.querySelector<HTMLElement>('[aria-invalid=true]');
  mistake?.focus();
  return Boolean(mistake);
}
