/** Each file's fingerprint, by its path below the base. A page's path is its folder. */
export type Files = Readonly<Record<string, string>>;

/** The part of a release that every copy holds. Each other part is a language, by its code. */
export const SHARED = 'shared';

/** One build of the site, as its service worker knows it. */
export interface Release {
  readonly id: string;
  readonly parts: Readonly<Record<string, Files>>;
  /** In each language, the whole of the page that stands in for one that is not on the device. */
  readonly notSaved: Readonly<Record<string, string>>;
}

/** A part's pages, scripts and styles in one file, by path. They compress far better together. */
export const packOf = (part: string): string => `offline-packs/${part}.json`;

export const isPacked = (path: string): boolean =>
  isPage(path) || /^_astro\/.*\.(js|css)$/.test(path);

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
