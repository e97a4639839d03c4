import { readFile, writeFile } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';
import { ALSO_ASKED } from '../src/content/also-asked.ts';
import { INDEX_FILE, type Entry } from '../src/lib/search/entry.ts';
import { sectionsOf } from './page-sections.ts';

async function entriesOf(site: URL, path: string): Promise<Entry[]> {
  const sections = sectionsOf(await readFile(new URL(`${path}index.html`, site), 'utf8'));
  return sections.map(({ anchor, title, text }) => {
    const url = `/${path}${anchor && `#${anchor}`}`;
    const page = anchor ? sections[0]!.title : undefined;
    return { url, title, page, text, asked: ALSO_ASKED[url]?.split(/\s*[|\n]\s*/) };
  });
}

/** Writes every section of every page into one file, for the search dialog to fetch and rank. */
export function searchIndex(): AstroIntegration {
  return {
    name: 'search-index',
    hooks: {
      async 'astro:build:done'({ dir, pages }) {
        const paths = pages.map(({ pathname }) => pathname).filter((path) => path !== '404/');
        const entries = await Promise.all(paths.sort().map((path) => entriesOf(dir, path)));
        await writeFile(new URL(INDEX_FILE, dir), JSON.stringify(entries.flat()));
      },
    },
  };
}
