import preact from '@astrojs/preact';
import type { AstroIntegration } from 'astro';

/** Astro's Preact integration, whose islands wait for their page's language before they start. */
export function preactIslands(): AstroIntegration {
  const { name, hooks } = preact();
  return {
    name,
    hooks: {
      ...hooks,
      'astro:config:setup': (options) =>
        hooks['astro:config:setup']!({
          ...options,
          addRenderer: (renderer) =>
            options.addRenderer({ ...renderer, clientEntrypoint: '/src/languages/hydrate.ts' }),
        }),
    },
  };
}
