import type { JSX, Ref } from 'preact';
import { Icon } from '@components/ui/Icon';
import { typedNumber } from '@lib/language';

interface Props {
  id: string;
  label: string;
  text: string;
  error?: string;
  field?: Ref<HTMLInputElement>;
  onText(text: string): void;
  onStep(by: number): void;
  onBlur?(): void;
}

/** A number field between large − and + buttons. Tab skips those, and the arrow keys stand in. */
export function Stepper({
  id,
  label,
  text,
  error,
  field,
  onText,
  onStep,
  onBlur,
}: Props): JSX.Element {
  const button = (by: number, word: string, icon: 'plus' | 'minus'): JSX.Element => (
    <button
      type="button"
      tabIndex={-1}
      class={`button ${word}`}
      aria-label={`${label}: one ${word}`}
      aria-disabled={by < 0 && !(typedNumber(text) > 0)}
      onClick={() => onStep(by)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="stepper">
      <label class="field-label" for={id}>
        {label}
      </label>
      <input
        id={id}
        ref={field}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        size={6}
        value={text}
        aria-invalid={!!error}
        aria-describedby={`${id}-error`}
        // Typing replaces the number, rather than adding digits to it.
        onFocus={({ currentTarget }) => currentTarget.select()}
        onBlur={onBlur}
        onInput={({ currentTarget }) => onText(currentTarget.value)}
        onKeyDown={(event) => {
          const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
          if (!by) return;
          event.preventDefault();
          onStep(by);
        }}
      />
      {button(1, 'more', 'plus')}
      {button(-1, 'fewer', 'minus')}
      <p id={`${id}-error`} class="field-error" aria-live="polite">
        {error}
      </p>
    </div>
  );
}
