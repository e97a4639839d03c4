import { mkdir, readFile, writeFile } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';
import { ALSO_ASKED } from '../src/content/also-asked.ts';
import { SEARCH_WORDS } from '../src/languages/search.ts';
import { indexFolder, type Entry } from '../src/lib/search/entry.ts';
import type { Vocabulary } from '../src/lib/search/vocabulary.ts';
import { sectionsOf } from './page-sections.ts';
import { pagefindFiles } from './pagefind-files.ts';

interface Words {
  readonly vocabulary?: Vocabulary;
  readonly alsoAsked: Readonly<Record<string, string>>;
}

const WORDS: Record<string, Words> = { en: { alsoAsked: ALSO_ASKED }, ...SEARCH_WORDS };

const languageAt = (path: string): string =>
  Object.keys(SEARCH_WORDS).find((code) => path.startsWith(`${code}/`)) ?? 'en';

async function entriesOf(site: URL, path: string): Promise<Entry[]> {
  const code = languageAt(path);
  const inEnglish = code === 'en' ? path : path.slice(code.length + 1);
  const sections = sectionsOf(await readFile(new URL(`${path}index.html`, site), 'utf8'));
  return sections.map(({ anchor, title, text }) => {
    const url = `/${inEnglish}${anchor && `#${anchor}`}`;
    const page = anchor ? sections[0]!.title : undefined;
    return { url, title, page, text, asked: WORDS[code]!.alsoAsked[url]?.split(/\s*[|\n]\s*/) };
  });
}

async function writeIndex(site: URL, code: string, paths: readonly string[]): Promise<void> {
  const entries = await Promise.all(paths.map((path) => entriesOf(site, path)));
  const files = await pagefindFiles(entries.flat(), code, WORDS[code]!.vocabulary);
  for (const { path, content } of files) {
    const file = new URL(indexFolder(code) + path, site);
    await mkdir(new URL('.', file), { recursive: true });
    await writeFile(file, content);
  }
}

/** Indexes every section of every page, in one index a language, for the search dialog to fetch. */
export function searchIndex(): AstroIntegration {
  return {
    name: 'search-index',
    hooks: {
      async 'astro:build:done'({ dir, pages }) {
        const paths = pages.map(({ pathname }) => pathname).filter((path) => path !== '404/');
        for (const code of new Set(paths.sort().map(languageAt))) {
          await writeIndex(
            dir,
            code,
            paths.filter((path) => languageAt(path) === code),
          );
        }
      },
    },
  };
}
