import type { JSX } from 'preact';
import { QrCode } from '@components/qr/QrCode';
import { CopyLink } from '@components/ui/CopyLink';
import { hasWebAddress, wholeAddress } from '@lib/platform';

const OWN_MACHINE = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The code of an address of this site. */
export function Code({ address, label }: { address: string; label: string }): JSX.Element {
  return (
    <>
      <div class="code">
        <QrCode text={wholeAddress(address)} label={label} correction="L" />
      </div>
      {OWN_MACHINE.test(location.hostname) && (
        <p class="note">
          This copy of the site is at {location.hostname}, which no other device can open.
        </p>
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
          Open it here
        </a>
        {hasWebAddress() && <CopyLink address={address} />}
      </div>
    </>
  );
}
