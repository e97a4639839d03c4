import { useState } from 'preact/hooks';
import { useTimeout } from '@components/ui/use-timeout';

const TICK = 45;
/** A long run speeds up, by taking this share of what is left at each tick. */
const SHARE = 0.07;

/** Climbs to `target` a little at a time. It falls at once, and so does everything with reduced motion. */
export function useCountUp(target: number | undefined): number | undefined {
  const [count, setCount] = useState(target);
  const climbs =
    target !== undefined &&
    count !== undefined &&
    target > count + 1 &&
    !matchMedia('(prefers-reduced-motion: reduce)').matches;
  useTimeout(
    () => setCount(climbs ? count + Math.ceil((target - count) * SHARE) : target),
    count === target ? undefined : climbs ? TICK : 0,
    [count, target],
  );
  return climbs ? count : target;
}
