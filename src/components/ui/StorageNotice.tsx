import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { device, type StorageTrouble } from '@lib/platform';
import { Notice } from './Notice';
import { uiWords as words } from './words';

interface Props {
  /** What would have been saved. */
  subject: keyof typeof words.storage.unavailable;
}

/** Says so when saving or reading has gone wrong. */
export function StorageNotice({ subject }: Props): JSX.Element {
  const [troubles, setTroubles] = useState<StorageTrouble[]>([]);
  useEffect(() => device.vault.watchTrouble(setTroubles), []);

  const messages = { ...words.storage, unavailable: words.storage.unavailable[subject] };
  return (
    <>
      {[...troubles].sort().map((trouble) => (
        <Notice key={trouble}>{messages[trouble]}</Notice>
      ))}
    </>
  );
}
