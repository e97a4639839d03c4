import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { TARGETS } from '../floor/browsers.js';
import { fingerprintOf, isPage, type Release } from '../src/lib/offline/release.ts';

/** Files that no page needs in a browser that can work offline. */
const LEFT_OUT =
  /^(sw\.js|social-card\.png|older\.css|round-the-clock\.html|robots\.txt|sitemap-.*)$/;

const PAGE_END = /id="page-end"( data-fingerprint="\w+")?/;

/** Writes a page's fingerprint into its last element. */
async function markPage(file: string): Promise<string> {
  const page = (await readFile(file, 'utf8')).replace(PAGE_END, 'id="page-end"');
  if (!PAGE_END.test(page)) throw new Error(`${file} must use the Document layout.`);
  const fingerprint = await fingerprintOf(Buffer.from(page));
  await writeFile(file, page.replace(PAGE_END, `$& data-fingerprint="${fingerprint}"`));
  return fingerprint;
}

/** Writes the service worker that keeps this release on the device. */
export async function writeOfflineCache(folder: string): Promise<void> {
  const names = (await readdir(folder, { recursive: true }))
    .map((name) => name.replaceAll('\\', '/'))
    .filter((name) => name.includes('.') && !LEFT_OUT.test(name));

  const files: Record<string, string> = {};
  for (const name of names.sort()) {
    const [path, file] = [name.replace(/index\.html$/, ''), join(folder, name)];
    files[path] = await (isPage(path) ? markPage(file) : fingerprintOf(await readFile(file)));
  }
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
