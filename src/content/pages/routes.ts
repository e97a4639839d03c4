import { LANGUAGE_CODES } from '@lib/language';
import { sheets } from './sheets';

/** For a page in `src/pages/[...language]`: one copy in each language. */
export function getStaticPaths(): { params: { language?: string } }[] {
  return LANGUAGE_CODES.map((code) => ({ params: { language: code === 'en' ? undefined : code } }));
}

/** The sheets that have nothing to choose share one page. */
export function sheetPaths(): { params: { language?: string; sheet: string } }[] {
  return Object.keys(sheets)
    .filter((sheet) => !['worksheet', 'answers', 'family'].includes(sheet))
    .flatMap((sheet) => getStaticPaths().map(({ params }) => ({ params: { ...params, sheet } })));
}
