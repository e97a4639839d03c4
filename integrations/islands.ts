import preact from '@astrojs/preact';
import type { AstroIntegration } from 'astro';

/** Astro's Preact integration, whose islands wait for their page's language before they start. */
export function preactIslands(): AstroIntegration {
  return {
    name: '@astrojs/preact',
    hooks: {
      'astro:config:setup'(options) {
        // Only hot reload needs Babel. In a build, esbuild does the same far sooner.
        const { hooks } = preact(options.command === 'dev' ? {} : { exclude: /./ });
        return hooks['astro:config:setup']!({
          ...options,
          addRenderer: (renderer) =>
            options.addRenderer({ ...renderer, clientEntrypoint: '/src/languages/hydrate.ts' }),
        });
      },
    },
  };
}
