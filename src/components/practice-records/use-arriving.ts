import { useLayoutEffect, useState } from 'preact/hooks';
import { readFragment, takeFragment } from '@lib/platform';
import { FRAGMENT, readResultsLink, type HandOver, type Refusal } from '@lib/practice-records';

type Arriving = HandOver | Refusal | undefined;

/** Results that are waiting to be added. A link's stay in the address until they are dealt with. */
export function useArriving(): [Arriving, (arriving: Arriving) => void] {
  const [arriving, setArriving] = useState<Arriving>();
  useLayoutEffect(() => {
    const look = (): void => {
      const packed = readFragment(FRAGMENT);
      if (packed !== undefined) setArriving(readResultsLink(FRAGMENT + packed));
    };
    look();
    // A camera opens a second code in the same tab.
    addEventListener('hashchange', look);
    return () => removeEventListener('hashchange', look);
  }, []);

  return [
    arriving,
    (next) => {
      takeFragment(FRAGMENT);
      setArriving(next);
    },
  ];
}
