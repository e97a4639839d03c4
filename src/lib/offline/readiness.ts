import { isPage } from './release';

/** Only a home-screen icon and the browser's tab use these. */
const TRIMMINGS = /\.(png|svg|webmanifest)$/;

export interface Readiness {
  readonly ready: boolean;
  readonly headline: string;
  readonly detail: string;
}

/** What to tell a teacher, given the files that are not stored. No list means no offline copy. */
export function readinessOf(missing: readonly string[] | undefined): Readiness {
  if (!missing) {
    return {
      ready: false,
      headline: 'This device needs the internet for this site.',
      detail:
        'The browser cannot keep a copy here. That takes an https address, and a window that is not private.',
    };
  }
  const needed = missing.filter((path) => !TRIMMINGS.test(path));
  if (needed.length === 0) {
    return {
      ready: true,
      headline: 'This device is ready for offline use.',
      detail: 'Every page, game and sheet is saved in this browser.',
    };
  }
  const example = needed.find(isPage) ?? needed[0];
  const what = needed.length === 1 ? `/${example}` : `${needed.length} files, such as /${example},`;
  return {
    ready: false,
    headline: 'This device is only partly ready for offline use.',
    detail: `${what} could not be saved. Reload to try again. If this stays, a web filter may be in the way, or the device may be full.`,
  };
}
