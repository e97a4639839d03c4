import type { AstroIntegration } from 'astro';

type Chunks = Record<string, RegExp[]>;

/** `shared` must hold all that its modules import, or chunks would import each other in a circle. */
const SCRIPTS: Chunks = {
  shared: [
    /node_modules\/(preact|valibot)\//,
    /src\/lib\/(rules|game|text)\//,
    /src\/lib\/platform\/(?!download|read-text|screen|speech)/,
    /src\/lib\/saves\//,
    /src\/components\/(ui|dice)\/(?!DiceFields|EventChoice|KitFields|ThrowGrid|ReadingGrid|grid-keys).*\.tsx?$/,
  ],
};

const STYLES: Chunks = {
  site: [/src\/(components\/(site|search)|layouts)\/.*type=style/, /src\/styles\//],
  guide: [/src\/components\/guide\/.*type=style/],
  game: [/src\/components\/game\/.*\.css$/],
  simulator: [/src\/components\/simulator\/.*\.css$/],
  print: [/src\/components\/print\/.*\.css$/],
};

const chunkIn = (chunks: Chunks) => (id: string) =>
  Object.keys(chunks).find((name) => chunks[name]!.some((pattern) => pattern.test(id)));

/** Left to itself, the bundler makes dozens of tiny files, which compress badly and queue up. */
export function fewerFiles(): AstroIntegration {
  return {
    name: 'fewer-files',
    hooks: {
      'astro:build:setup'({ target, updateConfig }) {
        // Styles need chunks of their own in both builds, or Astro links them from every page.
        const output =
          target === 'client'
            ? { manualChunks: chunkIn({ ...SCRIPTS, ...STYLES }), onlyExplicitManualChunks: true }
            : { manualChunks: chunkIn(STYLES) };
        updateConfig({ build: { rollupOptions: { output } } });
      },
    },
  };
}
