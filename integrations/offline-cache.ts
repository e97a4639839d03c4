import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { build } from 'esbuild';
import { TARGETS } from '../floor/browsers.js';
import { LANGUAGE_CODES, LANGUAGES, type LanguageCode } from '../src/lib/language/languages.ts';
import {
  fingerprintOf,
  isPacked,
  isPage,
  packOf,
  SHARED,
  type Release,
} from '../src/lib/offline/release.ts';
import { languageOfFile, readCatalogue } from './catalogues.ts';

/** Files that no page needs in a browser that can work offline. */
const UNNEEDED =
  /^(sw\.js|offline-packs\/.*|social-card\.png|older\.css|(\w+\/)?round-the-clock\.html|robots\.txt|sitemap-.*)$/;

/** A teacher's plans, tools and notes are in English, whatever language her class is taught in. */
const FOR_EVERY_LANGUAGE = /^(_astro\/|teach\/|lesson\/|404\.html$|[^/]+\.(png|svg)$)/;

/** Which copies hold a file: all of them, or those of one language. */
export function partOf(path: string): string {
  return languageOfFile(path) ?? (FOR_EVERY_LANGUAGE.test(path) ? SHARED : 'en');
}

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

async function notSavedPage(code: LanguageCode): Promise<string> {
  const { pageNotSaved, connect } = await readCatalogue(code, 'offline');
  const { locale, direction } = LANGUAGES[code];
  return `<!doctype html><html lang="${locale}" dir="${direction}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><title>${pageNotSaved}</title>
<h1>${pageNotSaved}</h1><p>${connect}</p>`;
}

/** Writes the service worker that keeps this release on the device. */
export async function writeOfflineCache(folder: string): Promise<void> {
  const names = (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll('\\', '/'))
    .filter((name) => !UNNEEDED.test(name) && !FOR_THE_HOST.test(name));

  const parts: Record<string, Record<string, string>> = {};
  const packs: typeof parts = {};
  for (const name of names.sort()) {
    const [path, file] = [name.replace(/index\.html$/, ''), join(folder, name)];
    const fingerprint = await (isPage(path) ? markPage(file) : fingerprintOf(await readFile(file)));
    if (!fingerprint) continue;
    (parts[partOf(path)] ??= {})[path] = fingerprint;
    if (isPacked(path)) (packs[partOf(path)] ??= {})[path] = await readFile(file, 'utf8');
  }
  for (const [part, pack] of Object.entries(packs)) {
    const file = join(folder, packOf(part));
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, JSON.stringify(pack));
  }
  const notSaved: Record<string, string> = {};
  for (const code of LANGUAGE_CODES) notSaved[code] = await notSavedPage(code);
  const id = await fingerprintOf(Buffer.from(JSON.stringify(parts)));
  const release: Release = { id, parts, notSaved };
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
