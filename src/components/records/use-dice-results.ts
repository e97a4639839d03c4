import { useLayoutEffect, useState } from 'preact/hooks';
import { ourBook, type Entry, type Pool } from '@lib/dice-results';

/** The class's dice results by pool, following every change here or in another tab. */
export function useDiceResults(): ReadonlyMap<Pool, readonly Entry[]> {
  const [kept, setKept] = useState(new Map<Pool, Entry[]>());
  useLayoutEffect(() => {
    const refresh = (): void =>
      setKept(new Map(ourBook.pools().map((pool) => [pool, ourBook.entries(pool)])));
    refresh();
    return ourBook.watch(refresh);
  }, []);
  return kept;
}
