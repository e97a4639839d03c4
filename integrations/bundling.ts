import type { AstroIntegration } from 'astro';
import type { Rollup } from 'vite';

const CLIENT: Rollup.RollupOptions = {
  // Files under this many bytes cost more in headers and imports than they save.
  output: { experimentalMinChunkSize: 1500 },
  // Otherwise an island may get a second file that only re-exports the first.
  preserveEntrySignatures: 'allow-extension',
  // Astro would fetch this only for an island that is given a signal, and none is.
  external: ['@preact/signals'],
};

export function bundling(): AstroIntegration {
  return {
    name: 'bundling',
    hooks: {
      'astro:build:setup'({ target, updateConfig }) {
        if (target === 'client')
          updateConfig({ build: { minify: 'terser', rollupOptions: CLIENT } });
      },
    },
  };
}
