import { useLayoutEffect, type Inputs } from 'preact/hooks';

/** Calls `act` after `delay` ms, if there is a delay. The wait restarts when `inputs` change. */
export function useTimeout(act: () => void, delay: number | undefined, inputs: Inputs): void {
  // A plain effect is cleaned up only after the next paint, so its timer could outlive a "Stop".
  useLayoutEffect(() => {
    if (delay === undefined) return undefined;
    const timer = setTimeout(() => act(), delay);
    return () => clearTimeout(timer);
  }, [delay, ...inputs]);
}
