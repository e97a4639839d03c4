import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'esbuild';
import { TARGETS } from '../floor/browsers.js';
import { fingerprintOf, isPacked, isPage, PACK, type Release } from '../src/lib/offline/release.ts';

/** Files that no page needs in a browser that can work offline. */
const UNNEEDED =
  /^(sw\.js|social-card\.png|older\.css|round-the-clock\.html|robots\.txt|sitemap-.*)$/;

/**
 * Files for the host, which it may refuse to serve: `.nojekyll`, `.well-known/`, `web.config`, and
 * those with no extension, such as `CNAME` and `_headers`.
 */
const FOR_THE_HOST = /(^|\/)(\.|[^./]+$|web\.config$|staticwebapp\.config\.json$|vercel\.json$)/i;

const PAGE_END = /id="page-end"( data-fingerprint="\w+")?/;

/**
 * Writes a page's fingerprint into its last element. A page without one, such as a search engine's
 * proof of ownership, is no part of the site.
 */
async function markPage(file: string): Promise<string | undefined> {
  const page = (await readFile(file, 'utf8')).replace(PAGE_END, 'id="page-end"');
  if (!PAGE_END.test(page)) return undefined;
  const fingerprint = await fingerprintOf(Buffer.from(page));
  await writeFile(file, page.replace(PAGE_END, `$& data-fingerprint="${fingerprint}"`));
  return fingerprint;
}

/** Writes the service worker that keeps this release on the device. */
export async function writeOfflineCache(folder: string): Promise<void> {
  const names = (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll('\\', '/'))
    .filter((name) => name !== PACK && !UNNEEDED.test(name) && !FOR_THE_HOST.test(name));

  const files: Record<string, string> = {};
  for (const name of names.sort()) {
    const [path, file] = [name.replace(/index\.html$/, ''), join(folder, name)];
    const fingerprint = await (isPage(path) ? markPage(file) : fingerprintOf(await readFile(file)));
    if (fingerprint) files[path] = fingerprint;
  }
  const packing = names
    .filter(isPacked)
    .map(async (name) => [name, await readFile(join(folder, name), 'utf8')]);
  await writeFile(
    join(folder, PACK),
    JSON.stringify(Object.fromEntries(await Promise.all(packing))),
  );
  const release: Release = { id: await fingerprintOf(Buffer.from(JSON.stringify(files))), files };
  await build({
    entryPoints: ['src/lib/offline/worker.ts'],
    outfile: join(folder, 'sw.js'),
    define: { RELEASE: JSON.stringify(release) },
    bundle: true,
    minify: true,
    target: TARGETS,
  });
}

export function offlineCache(): AstroIntegration {
  return {
    name: 'offline-cache',
    hooks: { 'astro:build:done': ({ dir }) => writeOfflineCache(fileURLToPath(dir)) },
  };
}
