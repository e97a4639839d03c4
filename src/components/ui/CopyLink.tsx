import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { wholeAddress } from '@lib/platform';
import { uiWords as words } from './words';

/** Copies an address of this site, or shows it to copy by hand where the clipboard is barred. */
export function CopyLink({ address }: { address: string }): JSX.Element {
  const [tried, setTried] = useState<{ address: string; url: string; copied: boolean }>();
  const outcome = tried?.address === address ? tried : undefined;

  const copy = async (): Promise<void> => {
    const url = wholeAddress(address);
    try {
      await navigator.clipboard.writeText(url);
      setTried({ address, url, copied: true });
    } catch {
      setTried({ address, url, copied: false });
    }
  };

  return (
    <span class="button-row">
      <button type="button" class="button" onClick={copy}>
        {words.link.copy}
      </button>
      <span class="note" aria-live="polite">
        {outcome && (outcome.copied ? words.link.copied : words.link.copyByHand)}
      </span>
      {outcome && !outcome.copied && (
        <input
          type="text"
          readOnly
          aria-label={words.link.field}
          value={outcome.url}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </span>
  );
}
