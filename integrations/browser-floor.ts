import { readdir, readFile, writeFile } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';
import postcss from 'postcss';
import { TARGETS } from '../floor/browsers.js';
import { scriptAboveFloor } from '../floor/scripts.js';
import { stylesAboveFloor } from '../floor/styles.js';

const CHECKS: Record<string, (text: string) => string[]> = {
  css: stylesAboveFloor,
  js: scriptAboveFloor,
};

async function faultsIn(folder: URL): Promise<string[]> {
  const faults: string[] = [];
  for (const file of await readdir(folder)) {
    const check = CHECKS[file.split('.').at(-1)!];
    const found = check?.(await readFile(new URL(file, folder), 'utf8')) ?? [];
    faults.push(...found.map((fault) => `${file}: ${fault}`));
  }
  return faults;
}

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

/** Rewrites what can be rewritten for the oldest browsers, and refuses the rest. */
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
      async 'astro:build:done'({ dir }) {
        await writeOlderStyles(dir);
        const faults = await faultsIn(new URL('_astro/', dir));
        if (faults.length > 0) throw new Error(`Above the browser floor:\n${faults.join('\n')}`);
      },
    },
  };
}
