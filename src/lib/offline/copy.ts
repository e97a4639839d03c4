import { isGenuine, isPacked, isPage, packOf, SHARED, type Files, type Release } from './release';

/** What the copy needs of a service worker. Tests pass in their own. */
export interface Surroundings {
  /** The site's whole address, ending in a slash. */
  readonly scope: string;
  readonly caches: CacheStorage;
  fetch(request: Request | string, options?: RequestInit): Promise<Response>;
}

export interface OfflineCopy {
  /**
   * Stores what is not yet stored of the shared files, of the languages of these open pages, and of
   * the languages that any release on this device has. Returns the paths that could not be stored.
   */
  fill(open: readonly string[]): Promise<string[]>;
  answer(request: Request): Promise<Response>;
  dropOtherReleases(): Promise<void>;
}

/** Gives up when the signal says so. */
type Source = (path: string, signal: AbortSignal) => Promise<Response | undefined>;

/** Few enough that a class on one slow line can still load the page that it is looking at. */
const DOWNLOADS_AT_ONCE = 4;
const PATIENCE_MS = 30_000;

/** With less than this share of its files to fetch, a whole pack would be more than is needed. */
const WORTH_THE_PACK = 1 / 3;

const CACHE_PREFIX = 'round-the-clock-';

const typeOf = (path: string): string =>
  `text/${isPage(path) ? 'html' : path.endsWith('.css') ? 'css' : 'javascript'}; charset=utf-8`;

/** Resolves to nothing if the network or the storage fails, or takes too long. */
async function attempt<T>(
  milliseconds: number,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T | undefined> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), milliseconds);
  return work(stop.signal)
    .catch(() => undefined)
    .finally(() => clearTimeout(timer));
}

export function createOfflineCopy(
  { id, parts, notSaved }: Release,
  { scope, caches, fetch }: Surroundings,
): OfflineCopy {
  const cacheName = `${CACHE_PREFIX}${id}-${scope}`;
  const files: Files = Object.assign({}, ...Object.values(parts));
  const languages = Object.keys(notSaved);
  const pathsOf = (part: string): string[] => Object.keys(parts[part] ?? {});
  const pathAt = (address: string): string =>
    address.slice(scope.length).replace(/(index\.html)?([?#].*)?$/, '');
  const languageAt = (path: string): string =>
    languages.find((code) => path.startsWith(`${code}/`)) ?? 'en';

  // A device whose storage fails must still get its pages from the network.
  const stored = (path: string, options?: MultiCacheQueryOptions): Promise<Response | undefined> =>
    caches.match(scope + path, options).catch(() => undefined);
  const inThisRelease = (path: string): Promise<Response | undefined> =>
    stored(path, { cacheName });
  const inAnyRelease = (path: string): Promise<Response | undefined> => stored(path);

  const releasesKept = async (): Promise<string[]> =>
    (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name.endsWith(scope));
  const pathsIn = async (name: string): Promise<string[]> =>
    (await (await caches.open(name)).keys()).map(({ url }) => pathAt(url));

  /** The stored pages are the only record of which languages this device has opened. */
  async function languagesKept(): Promise<string[]> {
    const kept = new Set((await Promise.all((await releasesKept()).map(pathsIn))).flat());
    return languages.filter((code) => pathsOf(code).some((path) => isPage(path) && kept.has(path)));
  }

  const fromServer =
    (cache: RequestCache): Source =>
    (path, signal) =>
      fetch(scope + path, { cache, signal });

  async function fetchPack(part: string, signal: AbortSignal): Promise<Source> {
    const reply = await fetch(scope + packOf(part), { cache: 'no-cache', signal });
    const pack: Record<string, string> = await reply.json();
    return async (path) => {
      // The host's own headers, such as a security policy, go with each file.
      const unpacked = new Response(pack[path], { headers: reply.headers });
      unpacked.headers.set('Content-Type', typeOf(path));
      return unpacked;
    };
  }

  async function store(path: string, reply: Response | undefined): Promise<boolean> {
    const content = await reply?.arrayBuffer();
    if (!reply || !content || !(await isGenuine(path, files[path]!, content))) return false;
    // A new response forgets any redirect, which a browser would refuse for a page.
    const kept = new Response(content, { headers: reply.headers });
    for (const name of ['Vary', 'Content-Encoding', 'Content-Length']) kept.headers.delete(name);
    await (await caches.open(cacheName)).put(scope + path, kept);
    return true;
  }

  /** Returns the paths that are still missing. */
  async function storeFrom(source: Source, paths: readonly string[]): Promise<string[]> {
    const queue = [...paths];
    const missing = new Set(paths);
    const work = async (): Promise<void> => {
      while (queue.length > 0) {
        const path = queue.shift()!;
        if (await attempt(PATIENCE_MS, async (signal) => store(path, await source(path, signal))))
          missing.delete(path);
      }
    };
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
    return [...missing];
  }

  /** Tries the cheapest source first: a new release shares most of its files with the last. */
  async function fillPart(part: string): Promise<string[]> {
    const have = new Set(await pathsIn(cacheName));
    let missing = pathsOf(part).filter((path) => !have.has(path));
    missing = await storeFrom(inAnyRelease, missing);
    if (missing.filter(isPacked).length > pathsOf(part).filter(isPacked).length * WORTH_THE_PACK) {
      const patience = PATIENCE_MS * DOWNLOADS_AT_ONCE;
      const pack = await attempt(patience, (signal) => fetchPack(part, signal));
      if (pack) missing = await storeFrom(pack, missing);
    }
    return storeFrom(fromServer('reload'), await storeFrom(fromServer('default'), missing));
  }

  const filling = new Map<string, Promise<string[]>>();

  /** Pages that ask at the same time share one download. */
  function fillOnce(part: string): Promise<string[]> {
    const work =
      filling.get(part) ??
      fillPart(part)
        .catch(() => pathsOf(part))
        .finally(() => filling.delete(part));
    filling.set(part, work);
    return work;
  }

  /** In the language of the address, unless this device has only ever opened others. */
  async function standIn(path: string): Promise<Response> {
    const [asked, kept] = [languageAt(path), await languagesKept().catch((): string[] => [])];
    const language = asked === 'en' && !kept.includes(asked) ? (kept[0] ?? asked) : asked;
    const headers = { 'Content-Type': typeOf('') };
    return new Response(notSaved[language], { status: 503, headers });
  }

  return {
    async fill(open) {
      const opened = open.map((address) => languageAt(pathAt(address)));
      const kept = await languagesKept().catch(() => []);
      const missing: string[] = [];
      for (const part of new Set([SHARED, ...opened, ...kept]))
        missing.push(...(await fillOnce(part)));
      return missing;
    },

    async answer(request) {
      const path = pathAt(request.url);
      const published = Object.hasOwn(files, path);
      // A page that was opened before this release may still ask for its own scripts and search index.
      const leftOver = !published && /^_astro\/|pagefind/.test(path);
      const kept = await (leftOver ? inAnyRelease(path) : inThisRelease(path));
      if (kept) return kept;
      try {
        return await fetch(request);
      } catch (error) {
        if (request.mode !== 'navigate') throw error;
        const exists = published || path.endsWith('round-the-clock.html');
        return (exists ? undefined : await inThisRelease('404.html')) ?? standIn(path);
      }
    },

    async dropOtherReleases() {
      for (const name of await releasesKept()) if (name !== cacheName) await caches.delete(name);
    },
  };
}
