import { LANGUAGE_CODES, type LanguageCode } from './languages';

/** What children, classes and families see. These are the pages in `src/pages/[...language]`. */
const TRANSLATED = /^\/((rules|odds|explore|play|classroom|practise|lesson|print)\/([\w-]+\/)?)?$/;

/** Each language has its own of these too. */
const FILES = ['/manifest.webmanifest', '/round-the-clock.html'];

const base = (): string => import.meta.env.BASE_URL.replace(/\/$/, '');

/** Whether a path such as "/rules/#kit-and-aim" leads to a page that is in every language. */
export function isTranslated(path: string): boolean {
  return FILES.includes(path) || TRANSLATED.test(path.replace(/[?#].*/, ''));
}

/** A path in a language. English has no prefix, and nor has whatever is not translated. */
export function pathIn(language: LanguageCode, path: string): string {
  return (language !== 'en' && isTranslated(path) ? `/${language}` : '') + path;
}

/** Where a path is served. */
export function addressIn(language: LanguageCode, path: string): string {
  return base() + pathIn(language, path);
}

/** The reverse of `addressIn`. */
export function readAddress(pathname: string): { language: LanguageCode; path: string } {
  const path = pathname.slice(base().length).replace(/index\.html$/, '');
  const language = LANGUAGE_CODES.find((code) => code !== 'en' && path.startsWith(`/${code}/`));
  return language ? { language, path: path.slice(language.length + 1) } : { language: 'en', path };
}
