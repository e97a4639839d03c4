import { isPage } from './release';
import { words } from './words';

/** Only a home-screen icon and the browser's tab use these. */
const TRIMMINGS = /\.(png|svg|webmanifest)$/;

export interface Readiness {
  readonly ready: boolean;
  readonly headline: string;
  readonly detail: string;
}

/** What to tell a teacher, given the files that are not stored. No list means no offline copy. */
export function readinessOf(missing: readonly string[] | undefined): Readiness {
  if (!missing) return { ready: false, headline: words.needsInternet, detail: words.noCopy };
  const needed = missing.filter((path) => !TRIMMINGS.test(path));
  if (needed.length === 0) return { ready: true, headline: words.ready, detail: words.allSaved };
  const detail = words.notSaved(needed.length, `/${needed.find(isPage) ?? needed[0]}`);
  return { ready: false, headline: words.partlyReady, detail };
}
