// A module of its own, so that only the page that shows these words fetches them.
import { readinessOf } from '@lib/offline';

export function showReadiness(status: HTMLElement, missing: readonly string[] | undefined): void {
  const { ready, headline, detail } = readinessOf(missing);
  status.dataset.ready = String(ready);
  status.querySelector('strong')!.textContent = headline;
  status.querySelector('span')!.textContent = detail;
}
