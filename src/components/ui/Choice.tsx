import type { JSX } from 'preact';

interface Props<T> {
  /** Also names the radio group, because `useId` repeats from one island to the next. */
  label: string;
  options: readonly T[];
  value: NoInfer<T> | undefined;
  onChange(value: NoInfer<T>): void;
  /** What an option is called, when that is not the option itself. */
  name?(option: NoInfer<T>): string;
  hideLabel?: boolean;
  hint?: string;
  class?: string;
}

/** One of a few options, as radio buttons that look like counters. */
export function Choice<T>(props: Props<T>): JSX.Element {
  const { label, options, value, onChange, name = String, hideLabel, hint } = props;
  // A long row of numbers is a number line, which never mirrors.
  const numbers = options.length > 6 && options.every((each) => typeof each === 'number');
  return (
    <fieldset class={`choice ${props.class ?? ''}`}>
      <legend class={hideLabel ? 'visually-hidden' : 'field-label'}>{label}</legend>
      <div class="choice-options" dir={numbers ? 'ltr' : undefined}>
        {options.map((option) => (
          <label key={String(option)}>
            <input
              type="radio"
              class="covering"
              name={label}
              autocomplete="off"
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span class="button">{name(option)}</span>
          </label>
        ))}
      </div>
      {hint && <p class="note">{hint}</p>}
    </fieldset>
  );
}
