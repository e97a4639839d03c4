import { mkdir, readFile, writeFile } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';
import { ALSO_ASKED } from '../src/content/also-asked.ts';
import { ENGLISH } from '../src/lib/search/english.ts';
import { INDEX_FOLDER, type Entry } from '../src/lib/search/entry.ts';
import { sectionsOf } from './page-sections.ts';
import { pagefindFiles } from './pagefind-files.ts';

async function entriesOf(site: URL, path: string): Promise<Entry[]> {
  const sections = sectionsOf(await readFile(new URL(`${path}index.html`, site), 'utf8'));
  return sections.map(({ anchor, title, text }) => {
    const url = `/${path}${anchor && `#${anchor}`}`;
    const page = anchor ? sections[0]!.title : undefined;
    return { url, title, page, text, asked: ALSO_ASKED[url]?.split(/\s*[|\n]\s*/) };
  });
}

/** Indexes every section of every page, for the search dialog to fetch. */
export function searchIndex(): AstroIntegration {
  return {
    name: 'search-index',
    hooks: {
      async 'astro:build:done'({ dir, pages }) {
        const paths = pages.map(({ pathname }) => pathname).filter((path) => path !== '404/');
        const entries = await Promise.all(paths.sort().map((path) => entriesOf(dir, path)));
        for (const { path, content } of await pagefindFiles(entries.flat(), ENGLISH)) {
          const file = new URL(INDEX_FOLDER + path, dir);
          await mkdir(new URL('.', file), { recursive: true });
          await writeFile(file, content);
        }
      },
    },
  };
}
