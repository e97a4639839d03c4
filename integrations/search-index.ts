import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import * as pagefind from 'pagefind';
import { sectionsOf } from './page-sections.ts';

// Pagefind's ready-made interfaces would only weigh down the offline cache.
const UNUSED = /-(ui|highlight)\.(js|css)$/;

/** Each section is a record of its own, so that a query's words must meet in one section. */
async function writeIndex(site: string, paths: readonly string[]): Promise<void> {
  const { index, errors } = await pagefind.createIndex();
  if (!index) throw new Error(`Search indexing failed: ${errors.join(' ')}`);

  for (const path of paths.filter((each) => each !== '404/')) {
    const sections = sectionsOf(await readFile(join(site, path, 'index.html'), 'utf8'));
    for (const { anchor, title, text } of sections) {
      const added = await index.addCustomRecord({
        url: `/${path}${anchor && `#${anchor}`}`,
        content: text,
        language: 'en',
        meta: anchor ? { title, page: sections[0]!.title } : { title },
      });
      if (added.errors.length > 0) throw new Error(`Cannot index ${path}: ${added.errors.join()}`);
    }
  }

  const { files } = await index.getFiles();
  for (const { path, content } of files.filter((file) => !UNUSED.test(file.path))) {
    const target = join(site, 'pagefind', path);
    await mkdir(dirname(target), { recursive: true });
    await writeFile(target, content);
  }
}

export function searchIndex(): AstroIntegration {
  return {
    name: 'search-index',
    hooks: {
      'astro:build:done': ({ dir, pages }) =>
        writeIndex(
          fileURLToPath(dir),
          pages.map(({ pathname }) => pathname),
        ).finally(pagefind.close),
    },
  };
}
