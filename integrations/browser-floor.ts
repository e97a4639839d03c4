import { readdir, readFile } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';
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
      async 'astro:build:done'({ dir, logger }) {
        const faults = await faultsIn(new URL('_astro/', dir));
        if (faults.length > 0) logger.warn(`Above the browser floor:\n${faults.join('\n')}`);
      },
    },
  };
}
