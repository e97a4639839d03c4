/** Resolves to false where the browser or an iframe does not allow it. */
export async function toggleFullScreen(): Promise<boolean> {
  try {
    if (document.fullscreenElement) await document.exitFullscreen();
    else await document.documentElement.requestFullscreen();
    return true;
  } catch {
    return false;
  }
}

/** Keeps the screen on where the browser allows. Returns the way to stop asking. */
export function keepScreenAwake(): () => void {
  let lock: WakeLockSentinel | undefined;
  const request = async (): Promise<void> => {
    if (document.hidden || (lock && !lock.released)) return;
    lock = await navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  // The lock lapses whenever the tab is hidden, and Safari grants it only after a touch or key.
  const moments = ['visibilitychange', 'click', 'keyup'];
  for (const moment of moments) document.addEventListener(moment, request);
  request();
  return () => {
    for (const moment of moments) document.removeEventListener(moment, request);
    lock?.release();
  };
}
