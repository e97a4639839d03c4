import type { LanguageCode } from '@lib/language';
import { href } from '@lib/platform';
import { CONTENTS_FILE, createSearch, indexFolder, type Pagefind, type Search } from '@lib/search';

const loading: Partial<Record<LanguageCode, Promise<Search>>> = {};
let failures = 0;

async function fetchSearch(language: LanguageCode): Promise<Search> {
  // Pagefind keeps the first stemmer that it loads, so each language has its own copy of it.
  const folder = href(`/${indexFolder(language)}`);
  // A browser remembers an import that failed, so each new try needs a new address.
  const script = `${folder}pagefind.js${failures ? `?try=${failures}` : ''}`;
  const [{ createInstance }, contents] = await Promise.all([
    import(/* @vite-ignore */ script),
    // Pagefind always asks for its newest index, and the contents must be that one's. An error
    // page is no JSON, and nor is a filter's "Blocked" page, which comes with status 200.
    fetch(folder + CONTENTS_FILE, { cache: 'no-cache' }).then((response) => response.json()),
  ]);
  // It searches in a worker, where Safari 15 allows WebAssembly, or in the page if none starts.
  const pagefind: Pagefind = createInstance();
  return createSearch(pagefind, contents, language).catch((error) => {
    pagefind.destroy();
    throw error;
  });
}

/** Fetches an index once. A failure is forgotten, so that the next call tries again. */
export function loadSearch(language: LanguageCode): Promise<Search> {
  return (loading[language] ??= fetchSearch(language).catch((error) => {
    loading[language] = undefined;
    failures += 1;
    throw error;
  }));
}
