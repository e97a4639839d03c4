import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { FLOOR, nameBrowser } from './browsers.js';

/** For the guard's notice, which each page gives it in its own language. */
export const OLDEST_BROWSERS = Object.entries(FLOOR)
  .map(([browser, version]) => nameBrowser(browser, version))
  .join(', ');

/** The guard, to go inside a page. Naming ES5 makes the build refuse anything newer in it. */
export const GUARD = transformSync(readFileSync('floor/guard.js', 'utf8'), {
  target: 'es5',
  minify: true,
  charset: 'utf8',
}).code.trim();

/**
 * How a content security policy names an inline script or style.
 * @type {(text: string) => `sha256-${string}`}
 */
export const policyHash = (text) => `sha256-${createHash('sha256').update(text).digest('base64')}`;
