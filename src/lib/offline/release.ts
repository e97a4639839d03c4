/** One build of the site, as its service worker knows it. */
export interface Release {
  readonly id: string;
  /** Each file's fingerprint, by its path below the base. A page's path is its folder. */
  readonly files: Readonly<Record<string, string>>;
}

/** Every script and stylesheet in one file, by path, so that a first visit needs one request for them all. */
export const PACK = 'offline-pack.json';

export const isPacked = (path: string): boolean => /^_astro\/.*\.(js|css)$/.test(path);

export const isPage = (path: string): boolean => path === '' || /(\/|\.html)$/.test(path);

export async function fingerprintOf(content: BufferSource): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', content));
  return Array.from(digest.slice(0, 6), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * Whether this is the file that was published, and not a filter's notice or half a download.
 * Hosts and filters often add to a page, so a page need only hold its fingerprint, which ends it.
 */
export async function isGenuine(
  path: string,
  fingerprint: string,
  content: ArrayBuffer,
): Promise<boolean> {
  return isPage(path)
    ? new TextDecoder().decode(content).includes(fingerprint)
    : (await fingerprintOf(content)) === fingerprint;
}
