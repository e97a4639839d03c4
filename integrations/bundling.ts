import type { AstroIntegration } from 'astro';
import type { Rollup } from 'vite';

/** Scripts that are used together. Rollup adds whatever they import, and arranges all the rest. */
const GROUPS = Object.entries({
  // Pages with no island have sentences too, and must not load the rest to get them.
  language: /\/src\/lib\/language\//,
  shared:
    /\/(node_modules\/(preact|valibot)|src\/lib\/(rules|engine|platform|saves))\/|\/ui\/(Choice|Confirm|CopyLink|Dialog|\w*Notice|Switch|live-text|off-page|on-demand|use-)/,
  driver: /\/src\/(lib|components)\/stage\//,
});

const scriptChunk = (id: string): string | undefined =>
  GROUPS.find(([, paths]) => paths.test(id))?.[0];

/** One stylesheet a folder, where Astro would write one a component. */
function styleChunk(id: string): string | undefined {
  if (!id.endsWith('.css')) return undefined;
  return /\/src\/(styles|layouts)\//.test(id)
    ? 'site'
    : /\/src\/components\/([\w-]+)\//.exec(id)?.[1];
}

const CLIENT: Rollup.RollupOptions = {
  output: {
    manualChunks: (id) => styleChunk(id) ?? scriptChunk(id),
    // A larger figure makes fewer files, but gives pages more code that they do not use.
    experimentalMinChunkSize: 2200,
  },
  // Otherwise an island may get a second file that only re-exports the first.
  preserveEntrySignatures: 'allow-extension',
  // Astro would fetch this only for an island that is given a signal, and none is.
  external: ['@preact/signals'],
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
