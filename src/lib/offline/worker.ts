// The service worker. The build bundles it as sw.js, and supplies RELEASE.
import { createOfflineCopy } from './copy';
import type { Release } from './release';

declare const RELEASE: Release;

/** TypeScript cannot load a worker's types beside a page's, so these are the parts in use. */
interface OpenPage {
  readonly id: string;
  readonly url: string;
}
interface WorkerEvent extends Pick<MessageEvent<string>, 'data' | 'ports'> {
  readonly source: OpenPage;
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: {
    claim(): Promise<void>;
    matchAll(options: object): Promise<OpenPage[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const copy = createOfflineCopy(RELEASE, { scope, caches, fetch: (...asked) => fetch(...asked) });

const FINGERPRINTS = Object.values(RELEASE.parts).flatMap(Object.values);

async function openPages(): Promise<OpenPage[]> {
  const clients = await self.clients.matchAll({ includeUncontrolled: true });
  return clients.filter(({ url }) => url.startsWith(scope));
}

async function install(): Promise<void> {
  const open = (await openPages()).map(({ url }) => url);
  const missing = await copy.fill(open);
  // A refused file holds nothing up. But if the line has dropped, the whole older copy must stay:
  // failing here keeps it, and the next try carries on from what has been stored.
  if (missing.length > 0 && self.registration.active) {
    const reply = await fetch('sw.js', { cache: 'no-store' });
    if (!(await reply.text()).includes(RELEASE.id)) throw new Error('The site is out of reach.');
    // The line may have dropped and come back.
    await copy.fill(open);
  }
  await self.skipWaiting();
}

/** Every page reports its fingerprint as it opens, and is told which files are missing. */
async function check({ data: fingerprint, ports, source }: WorkerEvent): Promise<void> {
  const missing = await copy.fill([source.url]);
  ports[0]?.postMessage(missing);
  // The page that asked may have gone by now, and left an older one as the only page open.
  const alone = (await openPages()).every(({ id }) => id === source.id);
  const { installing, waiting } = self.registration;
  if (alone && !installing && !waiting && FINGERPRINTS.includes(fingerprint)) {
    await copy.dropOtherReleases();
  }
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('message', (event) => event.waitUntil(check(event)));
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && url.startsWith(scope)) event.respondWith(copy.answer(event.request));
});
