// A language is a folder here, whose index.ts default-exports a `Translation`. The folder's name is
// its code, and the pages under that name in src/content are in that language.
import { setLanguage, type Translation } from '@lib/language';

const LANGUAGES = import.meta.glob<Translation>('./*/index.ts', { import: 'default' });

const loaderOf = (code?: string): (() => Promise<Translation>) | undefined =>
  LANGUAGES[`./${code}/index.ts`];

/** The code that a page's address starts with. English has none. */
export function languageAt({ pathname }: URL): string | undefined {
  const code = pathname
    .slice(import.meta.env.BASE_URL.length)
    .split('/')
    .find(Boolean);
  return loaderOf(code) && code;
}

/** Fetches a language, and makes every catalogue answer in it. */
export async function adoptLanguage(code: string | undefined): Promise<void> {
  setLanguage(await loaderOf(code)?.());
}

/** In a browser. A script must wait for this before it shows any words. */
export function adoptPageLanguage(): Promise<void> {
  return adoptLanguage(document.documentElement.dataset.language);
}
