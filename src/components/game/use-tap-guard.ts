import { useState } from 'preact/hooks';
import { useTimeout } from '@components/ui/use-timeout';

/** Long enough for a tap that was meant for the last screen to come and go. */
const GUARD_TIME = 600;

/** The class that makes buttons ignore taps, for a moment after each new `screen` appears. */
export function useTapGuard(screen: unknown = 'only'): string {
  const [settled, setSettled] = useState<unknown>();
  useTimeout(() => setSettled(screen), GUARD_TIME, [screen]);
  return settled === screen ? '' : 'guarded';
}
