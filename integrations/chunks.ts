import type { AstroIntegration } from 'astro';
import type { Rollup } from 'vite';
import { scriptChunks } from './script-chunks.ts';

const STYLES: Record<string, RegExp[]> = {
  site: [/src\/(components\/(site|search)|layouts)\/.*type=style/, /src\/styles\//],
  guide: [/src\/components\/guide\/.*type=style/],
  game: [/src\/components\/game\/.*\.css$/],
  simulator: [/src\/components\/simulator\/.*\.css$/],
  print: [/src\/components\/print\/.*\.css$/],
};

const styleChunk = (id: string): string | undefined =>
  Object.keys(STYLES).find((name) => STYLES[name]!.some((pattern) => pattern.test(id)));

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
        // Terser is slower than esbuild, but saves a kilobyte of each first screen's 45.
        updateConfig({ build: { minify: 'terser', rollupOptions: { output } } });
      },
    },
  };
}
