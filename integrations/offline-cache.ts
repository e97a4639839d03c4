import { join } from 'node:path';
import { generateSW } from 'workbox-build';

/** Writes the service worker that keeps one whole release on the device. */
export async function writeOfflineCache(folder: string, base: string): Promise<void> {
  const { warnings } = await generateSW({
    globDirectory: folder,
    globPatterns: ['**/*'],
    globIgnores: ['social-card.png', 'robots.txt', 'sitemap-*'],
    swDest: join(folder, 'sw.js'),
    inlineWorkboxRuntime: true,
    sourcemap: false,
    dontCacheBustURLsMatching: /^_astro\//,
    // Link settings and Pagefind's cache-busting both arrive as queries.
    ignoreURLParametersMatching: [/.*/],
    clientsClaim: true,
    // A new release waits until the old one's pages are closed, so the two never mix.
    skipWaiting: false,
    runtimeCaching: [
      {
        urlPattern: ({ request }) => request.mode === 'navigate',
        handler: 'NetworkOnly',
        options: { precacheFallback: { fallbackURL: `${base}404.html` } },
      },
    ],
  });
  if (warnings.length > 0) throw new Error(`Offline cache: ${warnings.join(' ')}`);
}
