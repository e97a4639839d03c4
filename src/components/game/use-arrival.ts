import { useState } from 'preact/hooks';
import { useTimeout } from '@components/ui/use-timeout';

/** Long enough for a tap that was meant for the next throw to come and go. */
const ARRIVAL_TIME = 600;

/** The class that makes buttons wait a moment, for those that appear unasked once dice land. */
export function useArrival(): string {
  const [settled, setSettled] = useState(false);
  useTimeout(() => setSettled(true), ARRIVAL_TIME, []);
  return settled ? '' : 'arriving';
}
