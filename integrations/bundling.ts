import type { AstroIntegration } from 'astro';
import type { Rollup } from 'vite';

/** Scripts that are used together. Rollup adds whatever they import, and arranges all the rest. */
const SCRIPTS = {
  // Pages with no island have sentences too, and must not load the rest to get them.
  language: /\/src\/(lib\/(language|english)\/|languages\/index)|vite\/preload-helper/,
  shared:
    /\/(node_modules\/(preact|valibot)|src\/lib\/(rules|engine|platform|saves))\/|\/ui\/(Choice|Confirm|CopyLink|Dialog|\w*Notice|Switch|live-text|off-page|on-demand|use-)/,
  // Large, and needed only to share a lesson. Rollup would merge small scripts into it.
  phrasebooks: /phrasebooks\.json/,
  driver: /\/src\/(lib|components)\/stage\//,
};

/** A page links each of these that it has any use for. Astro would write a sheet a component. */
const STYLES = {
  // Its `@page` rule must reach no other page.
  print: /\/src\/components\/print\//,
  game: /\/src\/\w+\/game\//,
  adding: /\/src\/\w+\/(addition|sums|classroom|race|add|ways|practice|practice-records)\//,
  site: /\/src\/(styles|layouts|pages|components\/(site|search|ui|dice|stage|charts|records|spreadsheet|qr|share))\//,
  guide: /\/src\/components\/(guide|plans|weeks|privacy)\//,
  lesson: /\/src\/\w+\/(lesson|illustration|slide|vote|tablets|makes)\//,
  odds: /\/src\/\w+\/odds\//,
  // The odds page links this too, for the few links that bring the explorer to it.
  explorer: /\/src\/\w+\/(explorer|walk)\//,
  tools: /./,
};

const groupOf = (id: string, groups: Record<string, RegExp>): string | undefined =>
  Object.keys(groups).find((name) => groups[name]!.test(id));

const styleChunk = (id: string): string | undefined =>
  id.endsWith('.css') ? groupOf(id, STYLES) : undefined;

const CLIENT: Rollup.RollupOptions = {
  output: {
    manualChunks: (id) => styleChunk(id) ?? groupOf(id, SCRIPTS),
    // A larger figure makes fewer files, but gives pages more code that they do not use.
    experimentalMinChunkSize: 3000,
  },
  // Otherwise an island may get a second file that only re-exports the first.
  preserveEntrySignatures: 'allow-extension',
  // Astro would fetch this only for an island that is given a signal, and none is.
  external: ['@preact/signals'],
};

/** With no options there are some 250 files, which compress so badly that a page weighs a fifth more. */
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
