import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon, type IconName } from '@components/ui/Icon';
import { oneLine } from '@lib/own-lessons';
import './fields.css';

interface TextProps {
  label: string;
  value: string;
  most: number;
  onChange(value: string): void;
  /** Its place says what it is. */
  bare?: boolean;
  class?: string;
}

function Limit({ value, most }: Pick<TextProps, 'value' | 'most'>): JSX.Element | null {
  return value.length < most ? null : (
    <p class="note" role="status">
      That is as long as it can be: {most} characters.
    </p>
  );
}

export function Line({ label, value, most, onChange, bare, ...props }: TextProps): JSX.Element {
  return (
    <div class={props.class}>
      <label class="own-field">
        <span class={bare ? 'visually-hidden' : 'field-label'}>{label}</span>
        <input
          type="text"
          dir="auto"
          autocomplete="off"
          maxLength={most}
          placeholder={bare ? label : undefined}
          value={value}
          onInput={(event) => onChange(oneLine(event.currentTarget.value).slice(0, most))}
        />
      </label>
      <Limit value={value} most={most} />
    </div>
  );
}

/** A box that is as tall as its text. */
export function GrowingBox(props: JSX.IntrinsicElements['textarea']): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const fit = (): void => {
    const element = box.current;
    if (!element?.offsetWidth) return;
    element.style.height = 'auto';
    element.style.height = `${element.scrollHeight + 2}px`;
  };
  useLayoutEffect(fit, [props.value]);
  useLayoutEffect(() => {
    // It has no size until its fold is opened.
    const observer = new ResizeObserver(() => requestAnimationFrame(fit));
    observer.observe(box.current!);
    return () => observer.disconnect();
  }, []);
  return <textarea rows={1} autocomplete="off" {...props} ref={box} />;
}

export function Lines({ label, value, most, onChange }: TextProps): JSX.Element {
  return (
    <div>
      <label class="own-field">
        <span class="field-label">{label}</span>
        <GrowingBox
          dir="auto"
          maxLength={most}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value.slice(0, most))}
        />
      </label>
      <Limit value={value} most={most} />
    </div>
  );
}

interface MenuProps {
  label: string;
  value: string;
  options: readonly (readonly [value: string, name: string])[];
  onChange(value: string): void;
  bare?: boolean;
  /** What to call a value that is not among the options. */
  other?: string;
}

export function Menu({
  label,
  value,
  options,
  onChange,
  bare,
  other = value,
}: MenuProps): JSX.Element {
  const all = options.some(([each]) => each === value) ? options : [[value, other], ...options];
  return (
    <div class="own-field own-menu">
      {!bare && (
        <span class="field-label" aria-hidden="true">
          {label}
        </span>
      )}
      <select
        aria-label={label}
        autocomplete="off"
        value={value}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        {all.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

interface OrderProps {
  noun: 'step' | 'screen';
  index: number;
  count: number;
  onMove(by: -1 | 1): void;
  onRemove(): void;
}

/** Moves or removes one of a list. A button at the list's end stays enabled, so as to keep the focus. */
export function Order({ noun, index, count, onMove, onRemove }: OrderProps): JSX.Element {
  const button = (
    name: (number: number) => string,
    icon: IconName,
    by: -1 | 0 | 1,
  ): JSX.Element => {
    const off = count === 1 || index + by < 0 || index + by >= count;
    return (
      <button
        type="button"
        class="button"
        aria-label={name(index + 1)}
        title={name(index + 1)}
        aria-disabled={off}
        onClick={({ currentTarget }) => {
          if (off) return;
          const list = currentTarget.closest<HTMLElement>('ol');
          if (by) onMove(by);
          else onRemove();
          // The focus goes with what was moved.
          requestAnimationFrame(() => {
            const moved =
              by && list?.querySelector<HTMLElement>(`[aria-label="${name(index + 1 + by)}"]`);
            if (moved) moved.focus();
            else list?.focus({ preventScroll: true });
          });
        }}
      >
        <Icon name={icon} />
      </button>
    );
  };
  return (
    <div class="own-order">
      {button((number) => `Move ${noun} ${number} up`, 'up', -1)}
      {button((number) => `Move ${noun} ${number} down`, 'down', 1)}
      {button((number) => `Remove ${noun} ${number}`, 'cross', 0)}
    </div>
  );
}
