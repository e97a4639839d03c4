import { createRequire } from 'node:module';
import { FLOOR, nameBrowser } from './browsers.js';

/** @typedef {import('@mdn/browser-compat-data').Identifier} Feature */

/** @type {import('@mdn/browser-compat-data').CompatData | undefined} */
let loaded;

/** MDN's tables take a while to read, so only a check that runs pays for them. */
export const tables = () =>
  (loaded ??= /** @type {NonNullable<typeof loaded>} */ (
    createRequire(import.meta.url)('@mdn/browser-compat-data')
  ));

/** @type {(version: string | false | undefined, floor: string) => boolean} */
const reached = (version, floor) =>
  !!version && version.replace('≤', '').localeCompare(floor, 'en', { numeric: true }) <= 0;

/**
 * The browsers of the floor that lack a feature, as "Safari 15.4, Firefox 102", or else "".
 * @param {Feature | undefined} feature
 * @param {(prefix: string) => boolean} [hasPrefixed] whether the code also uses a prefixed form
 * @returns {string}
 */
export function lackedBy(feature, hasPrefixed = () => false) {
  const support = feature?.__compat?.support;
  if (!support) return '';
  return Object.entries(FLOOR)
    .filter(([browser, floor]) =>
      [support[/** @type {keyof typeof FLOOR} */ (browser)] ?? []]
        .flat()
        .every(
          (each) =>
            !reached(each.version_added, floor) ||
            reached(each.version_removed, floor) ||
            each.flags ||
            each.alternative_name ||
            (each.prefix && !hasPrefixed(each.prefix)),
        ),
    )
    .map(([browser, floor]) => nameBrowser(browser, floor))
    .join(', ');
}
