// Runs on every page, so it imports next to nothing.
import { guardTaps } from '@lib/taps';

guardTaps();
if (history.state?.layer) import('./follow-history').then(({ followHistory }) => followHistory());

// Built without SITE_URL, the canonical address is only a path until the browser completes it.
const canonical = document.querySelector<HTMLLinkElement>('link[rel=canonical]');
canonical?.setAttribute('href', canonical.href);

async function keepForOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register(`${import.meta.env.BASE_URL}sw.js`);
  } catch {
    // Plain http and some iframes have no service workers. The site then simply needs the network.
  }
}

if (import.meta.env.PROD) addEventListener('load', keepForOffline);
