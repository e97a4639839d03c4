import { useState } from 'preact/hooks';
import type { Which } from '@components/dice/Die';

export interface Counting {
  /** The number that a pip was given, or 0 if it has not been counted. */
  numberOf(which: Which, pip: number): number;
  count(which: Which, pip: number): void;
  readonly soFar: number;
}

/** Pips counted one by one, on `from` a die that has none to count. Each `throwId` starts again. */
export function useCounting(throwId: string, from: number = 0): Counting {
  const [count, setCount] = useState({ throwId, pips: [] as string[] });
  const pips = count.throwId === throwId ? count.pips : [];
  return {
    numberOf(which, pip) {
      const at = pips.indexOf(`${which}-${pip}`);
      return at < 0 ? 0 : from + at + 1;
    },
    count: (which, pip) => setCount({ throwId, pips: [...pips, `${which}-${pip}`] }),
    soFar: pips.length && from + pips.length,
  };
}
