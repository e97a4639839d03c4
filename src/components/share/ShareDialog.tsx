import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { QrCode } from '@components/qr/QrCode';
import { Dialog } from '@components/ui/Dialog';
import { uiWords } from '@components/ui/words';
import { hasWebAddress, wholeAddress } from '@lib/platform';
import { Pictures } from './Pictures';
import { embedCode, LONGEST_IN_A_CODE, type Sharing } from './sharing';
import { words } from './words';

export interface ShareProps extends Sharing {
  /** Whatever is marked `data-picture` in here can be saved. */
  picturesIn?: Element | null;
  /** Other ways to share, such as a file. */
  children?: ComponentChildren;
  onClose(): void;
}

interface CopiedProps {
  label: string;
  text: string;
  action: string;
  primary?: boolean;
}

/** Text to take away. Where the clipboard is barred, it is selected instead. */
function Copied({ label, text, action, primary }: CopiedProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand'>();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      field.current?.focus();
      setOutcome('copyByHand');
    }
  };
  return (
    <div class="share-text">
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
          {outcome && words[outcome]}
        </span>
      </div>
    </div>
  );
}

export function ShareDialog(props: ShareProps): JSX.Element {
  const { address, note, embeds = true, picturesIn, children, onClose } = props;
  const link = wholeAddress(address);
  const onWeb = hasWebAddress();
  const scans = onWeb && link.length <= LONGEST_IN_A_CODE;
  return (
    <Dialog title={uiWords.share} class="share-dialog" onClose={onClose}>
      <div class="share-ways">
        <div>
          <Copied label={words.link} text={link} action={words.copyLink} primary />
          {note && <p class="note">{note}</p>}
          {!scans && <p class="note">{onWeb ? words.tooLong : words.fromFile}</p>}
        </div>
        {scans && <QrCode text={link} label={words.code} correction="L" />}
      </div>
      {children}
      {picturesIn && <Pictures within={picturesIn} />}
      {embeds && onWeb && (
        <details class="fold">
          <summary>{words.embed.title}</summary>
          <p class="note">{words.embed.how}</p>
          <Copied
            label={words.embed.field}
            text={embedCode(link, document.title)}
            action={words.embed.copy}
          />
        </details>
      )}
    </Dialog>
  );
}
