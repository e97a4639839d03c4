/* eslint-disable baseline/use-baseline -- this file is where their absence is provided for */

/** iPads before iPadOS 16.4 have full screen only under these names. */
interface Prefixed {
  webkitFullscreenEnabled?: boolean;
  webkitFullscreenElement?: Element | null;
  webkitExitFullscreen(): void;
  documentElement: { webkitRequestFullscreen(): void };
}

/** False on an iPhone, and in an iframe that does not allow it. */
export function canFillScreen(): boolean {
  return document.fullscreenEnabled || !!(document as unknown as Prefixed).webkitFullscreenEnabled;
}

/** Resolves to false where the browser or an iframe does not allow it. */
export async function toggleFullScreen(): Promise<boolean> {
  const prefixed = document as unknown as Prefixed;
  try {
    if (document.fullscreenElement) await document.exitFullscreen();
    else if (document.fullscreenEnabled) await document.documentElement.requestFullscreen();
    else if (prefixed.webkitFullscreenElement) prefixed.webkitExitFullscreen();
    else if (prefixed.webkitFullscreenEnabled) prefixed.documentElement.webkitRequestFullscreen();
    else return false;
    return true;
  } catch {
    return false;
  }
}

/** Keeps the screen on, and says whether the browser agrees. Returns the way to stop asking. */
export function keepScreenAwake(tell?: (kept: boolean) => void): () => void {
  // Before iOS 18.4, a Home Screen app is granted a lock that does nothing. An iPad's name for
  // itself gives no version, but sideways writing came in the same release.
  const { standalone, maxTouchPoints } = navigator as Navigator & { standalone?: boolean };
  if (standalone && maxTouchPoints > 0 && !CSS.supports('writing-mode', 'sideways-lr')) {
    tell?.(false);
    return () => {};
  }
  let asking: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
  const request = (event?: Event): void => {
    // One request at a time, or a quick second press would take a lock that is never released.
    asking = asking.then(async (held) => {
      if (document.hidden || (held && !held.released)) return held;
      const lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
      // Safari refuses until there has been a touch or a key, so only a later refusal counts.
      if (lock || !navigator.wakeLock || event instanceof UIEvent) tell?.(lock !== undefined);
      return lock;
    });
  };
  // The lock lapses whenever the tab is hidden.
  const moments = ['visibilitychange', 'click', 'keyup'];
  for (const moment of moments) document.addEventListener(moment, request);
  request();
  return () => {
    for (const moment of moments) document.removeEventListener(moment, request);
    asking.then((lock) => lock?.release());
  };
}
