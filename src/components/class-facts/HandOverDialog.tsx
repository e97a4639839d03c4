import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Choice } from '@components/ui/Choice';
import { CopyLink } from '@components/ui/CopyLink';
import { Dialog } from '@components/ui/Dialog';
import { device, href } from '@lib/platform';
import {
  FRAGMENT,
  inParts,
  isLive,
  pack,
  readClassSets,
  type HandOver,
  type Register,
} from '@lib/practice';
import { countOf } from '@lib/text';
import { saveFile } from './files';
import { Code, hasWebAddress } from './ShareLink';
import { describeDates } from './words';

/** Characters of results. A fuller code is hard for a camera, and a longer link for an email. */
const ROOM = { 'QR code': 1100, Link: 30_000 };
const WAYS = ['QR code', 'Link', 'File'] as const;

function describe({ sets }: HandOver): string {
  const live = sets.filter(isLive);
  return live.length > 0 ? `${countOf(live.length, 'set')}, ${describeDates(live)}` : 'No sets';
}

/** Sends this device's results to another. Nothing here is changed by it. */
export function HandOverDialog({
  register,
  onClose,
}: {
  register: Register;
  onClose(): void;
}): JSX.Element {
  const [way, setWay] = useState<(typeof WAYS)[number]>(hasWebAddress() ? 'QR code' : 'File');
  const [place, setPlace] = useState(0);
  const parts = useMemo(() => {
    const whole = { register, sets: readClassSets(device, register.code) };
    return way === 'File' ? [whole] : inParts(whole, ROOM[way]);
  }, [register, way]);
  const part = parts[place] ?? parts[0]!;
  const address = (): string => href(`/teach/class/${FRAGMENT}${pack(part)}`);
  const choose = (chosen: typeof way): void => {
    setWay(chosen);
    setPlace(0);
  };

  return (
    <Dialog title="Hand over results" class="sharing" onClose={onClose}>
      {hasWebAddress() && (
        <Choice label="Hand over by" hideLabel options={WAYS} value={way} onChange={choose} />
      )}
      {way === 'QR code' && <Code address={address()} label="QR code of these results" />}
      <p role="status">
        {parts.length > 1 && <strong>{`${way} ${place + 1} of ${parts.length}. `}</strong>}
        {describe(part)}.
      </p>
      {way === 'Link' && <CopyLink address={address()} />}
      {way === 'File' && (
        <button type="button" class="button primary" onClick={() => saveFile(register)}>
          Save the file
        </button>
      )}
      {parts.length > 1 && (
        <div class="button-row">
          <button
            type="button"
            class="button"
            disabled={place === 0}
            onClick={() => setPlace(place - 1)}
          >
            Later results
          </button>
          <button
            type="button"
            class="button"
            disabled={place === parts.length - 1}
            onClick={() => setPlace(place + 1)}
          >
            Earlier results
          </button>
        </div>
      )}
      <p class="note">
        {way === 'File'
          ? 'It holds everything, with any names. Open it on the other device under “Add results”.'
          : `${way === 'Link' ? 'Open it on' : 'Read it with the camera of'} the device that gathers the results. It holds no names.`}
        {parts.length > 1 && ' The latest come first: go on until that device finds nothing new.'}
      </p>
    </Dialog>
  );
}
