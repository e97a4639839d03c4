import { readdir, readFile, writeFile } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';
import postcss from 'postcss';
import { TARGETS } from '../floor/browsers.js';

/** Browsers below the floor skip all that is in a cascade layer, so they get it again without. */
async function writeOlderStyles(site: URL): Promise<void> {
  const name = (await readdir(new URL('_astro/', site))).find((file) => /^site\..*css$/.test(file));
  const shared = postcss.parse(await readFile(new URL(`_astro/${name}`, site), 'utf8'));
  shared.walkAtRules('layer', (layer) => void layer.replaceWith(layer.nodes ?? []));
  await writeFile(
    new URL('older.css', site),
    shared + (await readFile('src/styles/older.css', 'utf8')),
  );
}

/** Rewrites what can be rewritten for the oldest browsers. `floor/lint.js` refuses the rest. */
export function browserFloor(): AstroIntegration {
  return {
    name: 'browser-floor',
    hooks: {
      'astro:build:setup'({ target, updateConfig }) {
        updateConfig({ build: { cssTarget: TARGETS } });
        // Firefox 102 has no module workers.
        if (target === 'client')
          updateConfig({ build: { target: TARGETS }, worker: { format: 'iife' } });
      },
      'astro:build:done': ({ dir }) => writeOlderStyles(dir),
    },
  };
}
