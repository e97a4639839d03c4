// A language is a folder here, named by its code, whose index.ts default-exports a `Translation`.
import { readAddress, setLanguage, type Translation } from '@lib/language';

const LANGUAGES = import.meta.glob<Translation>('./*/index.ts', { import: 'default' });

/** Fetches a language, and makes every catalogue answer in it. */
export async function adoptLanguage(code: string | undefined): Promise<void> {
  setLanguage(await LANGUAGES[`./${code}/index.ts`]?.());
}

/** In a browser. A script must wait for this before it shows any words. */
export function adoptPageLanguage(): Promise<void> {
  return adoptLanguage(readAddress(location.pathname).language);
}
