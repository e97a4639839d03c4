import type { AstroIntegration } from 'astro';
import type { Rollup } from 'vite';

/** What nearly every island needs. Rollup adds whatever these import. */
const SHARED = /\/node_modules\/(preact|valibot)\/|\/src\/lib\/(rules|engine|platform|saves)\//;

function scriptChunk(id: string): string | undefined {
  // Pages with no island have sentences too, and must not load the rest to get them.
  if (id.includes('/src/lib/language/')) return 'language';
  return SHARED.test(id) ? 'shared' : undefined;
}

/** One stylesheet a folder, where Astro would write one a component. */
function styleChunk(id: string): string | undefined {
  if (!id.endsWith('.css')) return undefined;
  return /\/src\/(styles|layouts)\//.test(id) ? 'site' : /\/src\/components\/([\w-]+)\//.exec(id)?.[1];
}

const CLIENT: Rollup.RollupOptions = {
  output: {
    manualChunks: (id) => styleChunk(id) ?? scriptChunk(id),
    experimentalMinChunkSize: 3000,
  },
  // Otherwise an island may get a second file that only re-exports the first.
  preserveEntrySignatures: 'allow-extension',
};

/** With no options there are some 200 files, and the offline copy needs a request for each. */
export function bundling(): AstroIntegration {
  return {
    name: 'bundling',
    hooks: {
      'astro:build:setup'({ target, updateConfig }) {
        updateConfig({
          build:
            target === 'client'
              ? { minify: 'terser', rollupOptions: CLIENT }
              : // Astro works out each page's stylesheets from the server's build.
                { rollupOptions: { output: { manualChunks: styleChunk } } },
        });
      },
    },
  };
}
