import { readdir, readFile, writeFile } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';
import { policyHash } from '../floor/guard-script.js';

function withOwnHashesOnly(page: string): string {
  const inline = [...page.matchAll(/<(script|style)[^>]*>(.*?)<\/\1>/gs)];
  const own: string[] = inline.map(([, , text]) => policyHash(text!));
  return page.replace(/ '(sha256-[^']+)'/g, (source, hash) => (own.includes(hash) ? source : ''));
}

/** Astro lists every page's inline scripts in each page's policy, and hashes do not compress. */
export function trimPolicies(): AstroIntegration {
  return {
    name: 'trim-policies',
    hooks: {
      async 'astro:build:done'({ dir }) {
        for (const name of await readdir(dir, { recursive: true })) {
          if (!name.endsWith('.html')) continue;
          const file = new URL(name, dir);
          await writeFile(file, withOwnHashesOnly(await readFile(file, 'utf8')));
        }
      },
    },
  };
}
