import { useEffect, useState } from 'preact/hooks';
import type { Result } from '@lib/engine';
import { device } from '@lib/platform';
import { RESULT_FORMAT } from '@lib/game';

export const savedResults = device.vault.open(RESULT_FORMAT);

/** The saved results and a way to reread them. They are also reread when `moment` changes. */
export function useResults(moment: unknown): [readonly Result[], () => void] {
  const [results, setResults] = useState<readonly Result[]>([]);
  const reread = (): void => setResults(savedResults.readAll());
  useEffect(() => savedResults.watch(reread), []);
  useEffect(reread, [moment]);
  return [results, reread];
}
