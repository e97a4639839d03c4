import type { AstroIntegration } from 'astro';
import type { Rollup } from 'vite';
import { scriptChunks } from './script-chunks.ts';

/** Every page has these. */
const FRAME = /src\/(styles|layouts|components\/(site|search))\//;

/** One stylesheet a folder. */
function styleChunk(id: string): string | undefined {
  if (!id.endsWith('.css')) return undefined;
  // The odds page embeds the explorer and charts, and has no room for their projector views.
  if (/(presenting|chart-stage)\.css$/.test(id)) return 'stage';
  return FRAME.test(id) ? 'site' : /src\/components\/([\w-]+)\//.exec(id)?.[1];
}

/** Left to itself, the bundler makes dozens of tiny files, which compress badly and queue up. */
export function fewerFiles(): AstroIntegration {
  return {
    name: 'fewer-files',
    hooks: {
      'astro:build:setup'({ target, updateConfig }) {
        // Styles need chunks of their own in both builds, or Astro links them from every page.
        if (target === 'server') {
          updateConfig({ build: { rollupOptions: { output: { manualChunks: styleChunk } } } });
          return;
        }
        const scriptChunk = scriptChunks();
        const output: Rollup.OutputOptions = {
          manualChunks: (id, graph) => styleChunk(id) ?? scriptChunk(id, graph),
          onlyExplicitManualChunks: true,
        };
        const rollupOptions: Rollup.RollupOptions = {
          output,
          // Otherwise each island gets a second file that only re-exports the first.
          preserveEntrySignatures: 'allow-extension',
          // Astro would fetch this only for an island that is given a signal, and none is.
          external: ['@preact/signals'],
        };
        // Terser is slower than esbuild, but saves a kilobyte of each first screen's 45.
        updateConfig({ build: { minify: 'terser', rollupOptions } });
      },
    },
  };
}
