import { useEffect, useState } from 'preact/hooks';
import { useTimeout } from '@components/ui/use-timeout';

/** Time to see the last dice reach the clock before the overlay covers it. */
const BEAT = 1200;

type EndingStage = 'none' | 'open' | 'seen';

/** Opens the ending a beat after the game is over, once each time. */
export function useEnding(over: boolean): [EndingStage, () => void] {
  const [stage, setStage] = useState<EndingStage>('none');
  useEffect(() => setStage('none'), [over]);
  useTimeout(() => setStage('open'), over ? BEAT : undefined, []);
  return [over ? stage : 'none', () => setStage('seen')];
}
