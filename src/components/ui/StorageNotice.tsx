import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { device, type StorageTrouble } from '@lib/platform';
import { Notice } from './Notice';

/** Says so when saving or reading has gone wrong. `subject` is, say, "this game". */
export function StorageNotice({ subject }: { subject: string }): JSX.Element {
  const [troubles, setTroubles] = useState<StorageTrouble[]>([]);
  useEffect(() => device.vault.watchTrouble(setTroubles), []);

  const messages: Record<StorageTrouble, string> = {
    unavailable: `This browser’s storage is blocked or full, so ${subject} will not be saved. Everything else works.`,
    damaged:
      'Some saved data was damaged and could not be read. It has been set aside, not erased.',
    newer:
      'Some data was saved by a newer version of this site. It has been set aside, not erased.',
  };
  return (
    <>
      {[...troubles].sort().map((trouble) => (
        <Notice key={trouble}>{messages[trouble]}</Notice>
      ))}
    </>
  );
}
