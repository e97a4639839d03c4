import { useState } from 'preact/hooks';
import type { Which } from '@components/dice/Die';

export interface Counting {
  /** The number that a pip was given, or 0 if it has not been counted. */
  numberOf(which: Which, pip: number): number;
  count(which: Which, pip: number): void;
  readonly soFar: number;
}

/** Pips counted one by one. The count starts again with each new `throwId`. */
export function useCounting(throwId: string): Counting {
  const [count, setCount] = useState({ throwId, pips: [] as string[] });
  const pips = count.throwId === throwId ? count.pips : [];
  return {
    numberOf: (which, pip) => pips.indexOf(`${which}-${pip}`) + 1,
    count: (which, pip) => setCount({ throwId, pips: [...pips, `${which}-${pip}`] }),
    soFar: pips.length,
  };
}
