import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { wholeAddress } from '@lib/platform';
import { words } from './words';

interface Props {
  label: string;
  text: string;
  action: string;
  primary?: boolean;
}

/** Text to take away. Where the clipboard is barred, it is selected instead. */
export function CopyField({ label, text, action, primary }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState<{ text: string; outcome: 'copied' | 'copyByHand' }>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setTried({ text, outcome: 'copied' });
    } catch {
      field.current?.focus();
      setTried({ text, outcome: 'copyByHand' });
    }
  };
  return (
    <div class="copy-field">
      <label>
        <span class="field-label">{label}</span>
        <input
          ref={field}
          type="text"
          dir="ltr"
          readOnly
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <div class="button-row">
        <button type="button" class={primary ? 'button primary' : 'button'} onClick={copy}>
          {action}
        </button>
        <span class="note" aria-live="polite">
          {tried?.text === text && words[tried.outcome]}
        </span>
      </div>
    </div>
  );
}

/** An address of this site, to copy. */
export function LinkField(props: { address: string; primary?: boolean }): JSX.Element {
  const { address, primary } = props;
  const text = wholeAddress(address);
  return <CopyField label={words.link} text={text} action={words.copyLink} primary={primary} />;
}
