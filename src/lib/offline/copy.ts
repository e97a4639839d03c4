import { isGenuine, isPacked, PACK, type Release } from './release';

/** What the copy needs of a service worker. Tests pass in their own. */
export interface Surroundings {
  /** The site's whole address, ending in a slash. */
  readonly scope: string;
  readonly caches: CacheStorage;
  fetch(request: Request | string, options?: RequestInit): Promise<Response>;
}

export interface OfflineCopy {
  /** Stores whatever is not yet stored, and returns the paths that could not be. */
  fill(): Promise<string[]>;
  answer(request: Request): Promise<Response>;
  dropOtherReleases(): Promise<void>;
}

/** Few enough that a class on one slow line can still load the page that it is looking at. */
const DOWNLOADS_AT_ONCE = 4;
const PATIENCE_MS = 30_000;

/** With fewer scripts and styles than this to fetch, the whole pack would be more than is needed. */
const WORTH_THE_PACK = 40;

const CACHE_PREFIX = 'round-the-clock-';

const NOT_SAVED = `<!doctype html><html lang="en-GB"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><title>Not saved on this device</title>
<h1>This page is not saved on this device</h1><p>Connect to the internet, and reload it.</p>`;

export function createOfflineCopy(
  release: Release,
  { scope, caches, fetch }: Surroundings,
): OfflineCopy {
  const cacheName = `${CACHE_PREFIX}${release.id}-${scope}`;
  const paths = Object.keys(release.files);

  // A device whose storage fails must still get its pages from the network.
  const stored = (path: string, options?: MultiCacheQueryOptions): Promise<Response | undefined> =>
    caches.match(scope + path, options).catch(() => undefined);
  const inThisRelease = (path: string): Promise<Response | undefined> =>
    stored(path, { cacheName });
  const inAnyRelease = (path: string): Promise<Response | undefined> => stored(path);

  async function fetchPack(wanted: readonly string[]): Promise<Record<string, string>> {
    const held = await Promise.all(wanted.filter(isPacked).map(inAnyRelease));
    if (held.filter((reply) => !reply).length < WORTH_THE_PACK) return {};
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), PATIENCE_MS * DOWNLOADS_AT_ONCE);
    // Without it, each file is fetched by itself.
    return fetch(scope + PACK, { cache: 'no-cache', signal: stop.signal })
      .then((reply) => reply.json())
      .catch(() => ({}))
      .finally(() => clearTimeout(timer));
  }

  /** Tries the cheapest source first: a new release shares most of its files with the last. */
  async function store(cache: Cache, path: string, packed?: string): Promise<boolean> {
    const type = path.endsWith('.css') ? 'text/css' : 'text/javascript';
    const unpacked = (): Response | undefined =>
      packed === undefined
        ? undefined
        : new Response(packed, { headers: { 'Content-Type': `${type}; charset=utf-8` } });
    for (const source of ['at hand', 'default', 'reload'] as const) {
      const stop = new AbortController();
      const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
      try {
        const reply = await (source === 'at hand'
          ? (unpacked() ?? inAnyRelease(path))
          : fetch(scope + path, { cache: source, signal: stop.signal }));
        const content = await reply?.arrayBuffer();
        if (!reply || !content || !(await isGenuine(path, release.files[path]!, content))) continue;
        // A new response forgets any redirect, which a browser would refuse for a page.
        const kept = new Response(content, { headers: reply.headers });
        for (const name of ['Vary', 'Content-Encoding', 'Content-Length'])
          kept.headers.delete(name);
        await cache.put(scope + path, kept);
        return true;
      } catch {
        // The network or the storage failed. The other files may still fare better.
      } finally {
        clearTimeout(timer);
      }
    }
    return false;
  }

  async function fillNow(): Promise<string[]> {
    const cache = await caches.open(cacheName);
    const have = new Set((await cache.keys()).map(({ url }) => url));
    const queue = paths.filter((path) => !have.has(scope + path));
    const pack = await fetchPack(queue);
    const missing: string[] = [];
    const work = async (): Promise<void> => {
      for (let path; (path = queue.shift()) !== undefined;) {
        if (!(await store(cache, path, pack[path]))) missing.push(path);
      }
    };
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
    return missing;
  }

  let filling: Promise<string[]> | undefined;

  return {
    fill: () =>
      (filling ??= fillNow()
        .catch(() => paths)
        .finally(() => (filling = undefined))),

    async answer(request) {
      const path = request.url.slice(scope.length).replace(/(index\.html)?([?#].*)?$/, '');
      const published = paths.includes(path);
      // A page that was opened before this release may still ask for its own scripts and search index.
      const leftOver = !published && /^(_astro|pagefind)\//.test(path);
      const kept = await (leftOver ? inAnyRelease(path) : inThisRelease(path));
      if (kept) return kept;
      try {
        return await fetch(request);
      } catch (error) {
        if (request.mode !== 'navigate') throw error;
        const exists = published || path === 'round-the-clock.html';
        const notFound = exists ? undefined : await inThisRelease('404.html');
        const headers = { 'Content-Type': 'text/html' };
        return notFound ?? new Response(NOT_SAVED, { status: 503, headers });
      }
    },

    async dropOtherReleases() {
      for (const name of await caches.keys()) {
        if (name !== cacheName && name.startsWith(CACHE_PREFIX) && name.endsWith(scope))
          await caches.delete(name);
      }
    },
  };
}
