import { useEffect, useReducer } from 'preact/hooks';
import type { Fact } from '@lib/addition';
import { device } from '@lib/platform';
import { isMarked, markFact, watchMarks } from '@lib/practice';

/** Whether the teacher means to come back to a sum, and the way to change that. */
export function useMark(fact: Fact | undefined): [boolean, () => void] {
  const [, refresh] = useReducer<number, unknown>((count) => count + 1, 0);
  useEffect(() => watchMarks(device, () => refresh(0)), []);
  const marked = !!fact && isMarked(device, fact);
  const toggle = (): void => {
    if (fact) markFact(device, fact, !marked);
    refresh(0);
  };
  return [marked, toggle];
}
