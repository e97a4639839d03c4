import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { rehypeBaseLinks } from './base-links.ts';
import { writeOfflineCache } from './offline-cache.ts';

export interface Address {
  /** `/` or `/folder/`. */
  readonly base: string;
  readonly origin?: string;
}

/** Astro builds for this address, and `publish` writes the real one over it. */
const STAND_IN = { origin: 'https://origin.invalid', folder: '/__base__' };

/**
 * Where the last build is kept, still with its stand-in address. Not in `.astro`, all of which Astro
 * copies into an output folder outside the project.
 */
const PORTABLE = 'node_modules/.cache/portable';

const TEXT = /\.(html|js|css|json|webmanifest|xml|svg)$/;

function addressed(text: string, { base, origin }: Address): string {
  // Sites that show a link's card follow `og:url`, so it is whole or absent.
  return (origin ? text : text.replace(/<meta property="og:url"[^>]*>/, ''))
    .replaceAll(STAND_IN.origin, origin ?? '')
    .replaceAll(STAND_IN.folder, base.slice(0, -1));
}

/** Writes the last build into a folder, ready to be served at an address. */
export async function publish(folder: string, address: Address): Promise<void> {
  const { base, origin } = address;
  await rm(folder, { recursive: true, force: true });
  for (const entry of await readdir(PORTABLE, { recursive: true, withFileTypes: true })) {
    // A sitemap must have whole addresses.
    if (!entry.isFile() || (!origin && entry.name.startsWith('sitemap-'))) continue;
    const source = join(entry.parentPath, entry.name);
    const target = join(folder, relative(PORTABLE, source));
    const content = await readFile(source);
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, TEXT.test(source) ? addressed(String(content), address) : content);
  }
  if (origin) {
    const robots = `User-agent: *\nAllow: /\n\nSitemap: ${origin}${base}sitemap-index.xml\n`;
    await writeFile(join(folder, 'robots.txt'), robots);
  }
  await writeOfflineCache(folder);
}

/** Leaves the address until last, so that one build can be tested both at a root and in a folder. */
export function buildForAnyAddress(address: Address): AstroIntegration {
  return {
    name: 'any-address',
    hooks: {
      'astro:config:setup'({ command, updateConfig }) {
        const [base, site] =
          command === 'build'
            ? [`${STAND_IN.folder}/`, STAND_IN.origin]
            : [address.base, address.origin];
        updateConfig({ base, site, markdown: { rehypePlugins: [[rehypeBaseLinks, base]] } });
      },
      async 'astro:build:done'({ dir }) {
        await rm(PORTABLE, { recursive: true, force: true });
        await cp(dir, PORTABLE, { recursive: true });
        await publish(fileURLToPath(dir), address);
      },
    },
  };
}
