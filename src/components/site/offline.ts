/** Resolves to the files that could not be stored. */
async function askWorker(): Promise<string[]> {
  const registration = await navigator.serviceWorker.register(`${import.meta.env.BASE_URL}sw.js`);
  // A tab can stay open for weeks, and its next page should still be the newest release.
  const update = (): void => void (document.hidden || registration.update().catch(() => {}));
  if (registration.active) update();
  document.addEventListener('visibilitychange', update);

  const { active } = await navigator.serviceWorker.ready;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    active?.postMessage(document.getElementById('page-end')!.dataset.fingerprint, [port2]);
  });
}

/** Keeps the site on this device, and says how that went on a page that has a place for it. */
export async function keepForOffline(): Promise<void> {
  // Plain http and some iframes have no service workers. The site then simply needs the network.
  const missing = await askWorker().catch(() => undefined);
  const status = document.getElementById('offline-status');
  if (status) (await import('./show-readiness')).showReadiness(status, missing);
}
