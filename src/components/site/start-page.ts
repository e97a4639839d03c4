// Runs on every page, so it imports next to nothing.
import { guardTaps } from '@lib/taps';
import { keepForOffline } from './offline';
import { followLanguage } from './switch-language';

guardTaps(document);
followLanguage();
if (history.state?.layer || history.state?.switched)
  import('./follow-history').then(({ followHistory }) => followHistory());

// Built without SITE_URL, the canonical address is only a path until the browser completes it.
const canonical = document.querySelector<HTMLLinkElement>('link[rel=canonical]');
canonical?.setAttribute('href', canonical.href);

if (import.meta.env.PROD) addEventListener('load', keepForOffline);
