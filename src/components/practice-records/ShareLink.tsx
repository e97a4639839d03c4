import type { JSX } from 'preact';
import { QrCode } from '@components/qr/QrCode';
import { CopyLink } from '@components/ui/CopyLink';
import { hasWebAddress, reachOf, wholeAddress } from '@lib/platform';
import { recordsWords as words } from '@lib/practice-records';

/** The code of an address of this site. */
export function Code({ address, label }: { address: string; label: string }): JSX.Element {
  const whole = wholeAddress(address);
  return (
    <>
      <div class="code">
        <QrCode text={whole} label={label} correction="L" />
      </div>
      {reachOf(whole) === 'device' && (
        <p class="note">{words.link.onlyHere(new URL(whole).hostname)}</p>
      )}
    </>
  );
}

/** An address for a camera to read, or to copy. */
export function ShareLink({ address, label }: { address: string; label: string }): JSX.Element {
  return (
    <>
      {hasWebAddress() && <Code address={address} label={label} />}
      <div class="button-row">
        <a class="button" href={address}>
          {words.link.openHere}
        </a>
        {hasWebAddress() && <CopyLink address={address} />}
      </div>
    </>
  );
}
