import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { generateSW } from 'workbox-build';

/** Writes the service worker that keeps one whole release on the device. */
export function offlineCache(base: string): AstroIntegration {
  return {
    name: 'offline-cache',
    hooks: {
      async 'astro:build:done'({ dir }) {
        const { warnings } = await generateSW({
          globDirectory: fileURLToPath(dir),
          globPatterns: ['**/*'],
          globIgnores: ['social-card.png'],
          swDest: fileURLToPath(new URL('sw.js', dir)),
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
      },
    },
  };
}
