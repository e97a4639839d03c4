import type { APIContext } from 'astro';
import { allPlans } from '@components/plans/all-plans';
import { boardFile } from '@components/plans/board-file';
import { languageOf } from '@lib/language';

export { getStaticPaths } from '@content/pages/routes';

export async function GET({ params }: APIContext): Promise<Response> {
  return Response.json(boardFile(await allPlans(), languageOf(params.language) ?? 'en'));
}
