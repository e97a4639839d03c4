import { useLayoutEffect, useState } from 'preact/hooks';
import { cameFromWithin, device } from '@lib/platform';
import { isWithChildren, setWithChildren } from '@lib/practice';

/**
 * Whether a child may have come here, by Back, a link or a tab left open, and the way past.
 * Whoever types the address or scans a code is taken for a grown-up.
 */
export function useGate(): [boolean, () => void] {
  const [shut, setShut] = useState(false);
  const pass = (): void => {
    setWithChildren(device, false);
    setShut(false);
  };
  useLayoutEffect(() => {
    const look = (): void => setShut(isWithChildren(device));
    if (cameFromWithin()) look();
    else pass();
    document.addEventListener('visibilitychange', look);
    return () => document.removeEventListener('visibilitychange', look);
  }, []);
  return [shut, pass];
}
