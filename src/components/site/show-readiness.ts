import { readinessOf } from '@lib/offline';

export function showReadiness(status: HTMLElement, missing: string[] | undefined): void {
  const { ready, headline, detail } = readinessOf(missing);
  status.dataset.ready = String(ready);
  status.querySelector('strong')!.textContent = headline;
  status.querySelector('span')!.textContent = detail;
}
