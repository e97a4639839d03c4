// Where the page finds itself, so far as that decides whether what it stores is safe.

/** In another site's frame, storage is apart from the site's own, and Safari discards it. */
export function isFramedElsewhere(): boolean {
  if (import.meta.env.SSR) return false;
  try {
    return top!.location.origin !== origin && top !== self;
  } catch {
    return true;
  }
}

export function isHomeScreenApp(): boolean {
  return (
    !!(navigator as { standalone?: boolean }).standalone ||
    matchMedia('(display-mode: standalone)').matches
  );
}

/** Safari, and every browser on an iPad or iPhone. Nothing but its name gives it away. */
export function isSafari(): boolean {
  const { userAgent } = navigator;
  return userAgent.includes('AppleWebKit') && !/Chrome\/|Android/.test(userAgent);
}

/** Whether the browser erases a site's data after a week, and has not promised to keep this. */
export async function mayEraseStorage(): Promise<boolean> {
  return isSafari() && !(await navigator.storage?.persisted?.().catch(() => false));
}

/** Some browsers put this to the user, so it is only for a grown-up's press. It may be refused. */
export function askToKeepStorage(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}

/** Whether the page came by a link on this site or by Back, and not by an address or a code. */
export function cameFromWithin(): boolean {
  const [entry] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return (!!entry && entry.type !== 'navigate') || document.referrer.startsWith(`${origin}/`);
}

/** A copy that was opened from a file has no address for another device to open. */
export const hasWebAddress = (): boolean => location.protocol !== 'file:';

/** This page's address, with its link settings. */
export const ownAddress = (anchor?: string): string =>
  anchor ? wholeAddress(`#${anchor}`) : location.href;

export const wholeAddress = (address: string): string => new URL(address, location.href).href;

/** The home page on the web. The single file knows it only if its build was given `SITE_URL`. */
export function siteAddress(): string | undefined {
  if (!import.meta.env.SINGLE_FILE)
    return wholeAddress(import.meta.env.BASE_URL.replace(/\/?$/, '/'));
  const site = document.body.dataset.site!;
  return site.startsWith('http') ? `${site}/` : undefined;
}

export const ownOrigin = (): string => location.origin;

/** Leaves for another page, as a link would. */
export const goTo = (address: string): void => location.assign(address);
