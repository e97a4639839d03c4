import type { APIContext } from 'astro';
import { allPlans } from '@components/plans/all-plans';
import { boardFile } from '@components/plans/board-file';
import { LANGUAGE_CODES, languageOf } from '@lib/language';

export const getStaticPaths = (): { params: { language?: string } }[] =>
  LANGUAGE_CODES.map((code) => ({ params: { language: code === 'en' ? undefined : code } }));

export async function GET({ params }: APIContext): Promise<Response> {
  return Response.json(boardFile(await allPlans(), languageOf(params.language) ?? 'en'));
}
