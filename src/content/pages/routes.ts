import { LANGUAGE_CODES } from '@lib/language';

/** For a page in `src/pages/[...language]`: one copy in each language. */
export function getStaticPaths(): { params: { language?: string } }[] {
  return LANGUAGE_CODES.filter(
    (code) => code === 'en' || `/src/languages/${code}/index.ts` in WRITTEN,
  ).map((code) => ({ params: { language: code === 'en' ? undefined : code } }));
}

const WRITTEN = import.meta.glob('/src/languages/*/index.ts');
